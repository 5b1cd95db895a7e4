import protobuf from 'protobufjs';
import descriptor, { type IFileDescriptorProto } from 'protobufjs/ext/descriptor.js';

type FileDescriptor = IFileDescriptorProto & { name: string; dependency: string[] };

// The protobufjs descriptor extension adds this member without a type declaration.
const Root = protobuf.Root as typeof protobuf.Root & { fromDescriptor(set: { file: FileDescriptor[] }): protobuf.Root };

/** The file descriptors received through server reflection. */
export class DescriptorSet {
  readonly #files = new Map<string, FileDescriptor>();

  has(name: string): boolean {
    return this.#files.has(name);
  }

  /** Returns the import paths of the newly added files. */
  add(encoded: Uint8Array[]): string[] {
    return encoded.flatMap((bytes) => {
      const file = descriptor.FileDescriptorProto.decode(bytes) as protobuf.Message & FileDescriptor;
      if (this.has(file.name)) return [];
      this.#files.set(file.name, file);
      return file.dependency;
    });
  }

  toRoot(): protobuf.Root {
    const root = Root.fromDescriptor({ file: [...this.#files.values()] });
    root.resolveAll();
    return root;
  }
}
