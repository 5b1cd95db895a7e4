export type Row = Record<string, unknown>;

export type TableName = 'users' | 'projects' | 'tasks' | 'comments' | 'labels' | 'members' | 'webhooks' | 'plans';

export interface Data extends Record<TableName, Row[]> {
  settings: Row;
  auditLog: string[];
  isTokenRevoked: boolean;
}

/** The seed data. Its low ids and common names expose a suite that modifies records it did not create. */
function createInitialData(): Data {
  return {
    users: [
      { id: 1, username: 'ada', email: 'ada@example.com', password: 'initial-password' },
      { id: 2, username: 'test', email: 'test@example.com', password: 'initial-password' },
    ],
    projects: [{ id: 1, name: 'Website', key: 'WEB', planId: 'free', archived: false }],
    tasks: [{ id: 1, projectId: 1, title: 'Launch', assigneeId: 1 }],
    comments: [{ id: '6f1c1c0e-5b1a-4d0e-9c55-0d4f4a1f7a10', taskId: 1, text: 'Scheduled' }],
    labels: [{ projectId: 1, name: 'urgent', color: '#ff0000' }],
    members: [{ projectId: 1, username: 'ada' }],
    webhooks: [{ handle: 'hook-1', url: 'https://example.com/hook', event: 'task.created' }],
    plans: [{ id: 'free', seats: 5 }],
    settings: { siteName: 'Tracker' },
    auditLog: ['installed'],
    isTokenRevoked: false,
  };
}

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export class Store {
  readonly data = createInitialData();
  readonly deletedTasks: Row[] = [];
  #lastId = 2;

  allocateId(): number {
    return ++this.#lastId;
  }

  selectRows(table: TableName, filter: Row = {}): Row[] {
    return this.data[table].filter((row) =>
      Object.entries(filter).every(([key, value]) => `${row[key]}` === `${value}`),
    );
  }

  getRow(table: TableName, filter: Row, missingStatus = 404): Row {
    const [row] = this.selectRows(table, filter);
    if (!row) throw new HttpError(missingStatus, `No row of ${table} has ${JSON.stringify(filter)}`);
    return row;
  }

  insertRow(table: TableName, row: Row, uniqueKey?: string): Row {
    if (uniqueKey && this.selectRows(table, { [uniqueKey]: row[uniqueKey] }).length > 0) {
      throw new HttpError(409, `${uniqueKey} is already in use`);
    }
    this.data[table].push(row);
    return row;
  }

  deleteRows(table: TableName, filter: Row): void {
    const rows = this.selectRows(table, filter);
    this.data[table] = this.data[table].filter((row) => !rows.includes(row));
  }

  assertUnreferencedRow(table: TableName, filter: Row): void {
    if (this.selectRows(table, filter).length > 0) throw new HttpError(409, `Rows of ${table} refer to this resource`);
  }
}
