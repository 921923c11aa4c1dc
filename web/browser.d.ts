// What only some browsers have, and so TypeScript's library lacks.
/// <reference types="vite/client" />

interface Window {
  showDirectoryPicker?(options?: { id?: string; mode?: "read" | "readwrite" }): Promise<FileSystemDirectoryHandle>;
  showOpenFilePicker?(options?: { multiple?: boolean }): Promise<FileSystemFileHandle[]>;
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemHandle[] }) => void): void };
}

interface FileSystemHandle {
  queryPermission?(): Promise<PermissionState>;
  requestPermission?(): Promise<PermissionState>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

/** Filled in by the build. */
declare const ERFSCOPE_VERSION: string;
