// What only some browsers have, and so TypeScript's library lacks.
/// <reference types="vite/client" />

interface Window {
  showDirectoryPicker?(options?: { id?: string; mode?: "read" | "readwrite" }): Promise<FileSystemDirectoryHandle>;
  showSaveFilePicker?(options?: { suggestedName?: string }): Promise<FileSystemFileHandle>;
  launchQueue?: { setConsumer(consumer: (launch: { files: FileSystemHandle[] }) => void): void };
}

interface FileSystemHandle {
  remove?(): Promise<void>;
}
