import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import forge from 'node-forge';

export interface Certificate {
  cert: string;
  key: string;
  toPfx(passphrase: string): Buffer;
}

export interface Authority {
  /** The PEM certificate to trust. */
  ca: string;
  /** A certificate for a server or a client. The first name is its common name. */
  issueCertificate(names: [string, ...string[]], options?: { expired?: boolean }): Certificate;
}

const DAY_MS = 86_400_000;

/** A certificate authority that exists only in memory. */
export function createAuthority(): Authority {
  const root = createUnsignedCertificate(`Test authority ${randomBytes(4).toString('hex')}`, DAY_MS);
  const signCertificate = (certificate: forge.pki.Certificate, extensions: object[]): string => {
    certificate.setIssuer(root.certificate.subject.attributes);
    certificate.setExtensions(extensions);
    certificate.sign(root.privateKey, forge.md.sha256.create());
    return forge.pki.certificateToPem(certificate);
  };

  return {
    ca: signCertificate(root.certificate, [{ name: 'basicConstraints', cA: true }]),
    issueCertificate(names, { expired = false } = {}) {
      const { certificate, privateKey, key } = createUnsignedCertificate(names[0], expired ? -DAY_MS : DAY_MS);
      const altNames = names.map((name) => (isIP(name) ? { type: 7, ip: name } : { type: 2, value: name }));
      return {
        cert: signCertificate(certificate, [{ name: 'subjectAltName', altNames }]),
        key,
        toPfx(passphrase) {
          const archive = forge.pkcs12.toPkcs12Asn1(privateKey, certificate, passphrase, { algorithm: '3des' });
          return Buffer.from(forge.asn1.toDer(archive).getBytes(), 'binary');
        },
      };
    },
  };
}

interface UnsignedCertificate {
  certificate: forge.pki.Certificate;
  privateKey: forge.pki.rsa.PrivateKey;
  key: string;
}

function createUnsignedCertificate(commonName: string, validForMs: number): UnsignedCertificate {
  const keyPair = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const certificate = forge.pki.createCertificate();
  certificate.publicKey = forge.pki.publicKeyFromPem(keyPair.publicKey);
  certificate.serialNumber = `01${randomBytes(8).toString('hex')}`;
  certificate.validity.notBefore = new Date(Date.now() - 2 * DAY_MS);
  certificate.validity.notAfter = new Date(Date.now() + validForMs);
  certificate.setSubject([{ name: 'commonName', value: commonName }]);
  return { certificate, privateKey: forge.pki.privateKeyFromPem(keyPair.privateKey), key: keyPair.privateKey };
}
