// The part of node-llama-cpp that is used. It is no dependency, so its own types are not at hand.

export type ChatItem =
  { type: "system" | "user"; text: string } | { type: "model"; response: string[] };

export interface Sequence {
  readonly contextSize: number;
  readonly nextTokenIndex: number;
}

export interface Weights {
  readonly trainContextSize: number;
  tokenize(text: string): number[];
  createContext(options: {
    contextSize: number;
    threads?: number;
  }): Promise<{ getSequence(): Sequence }>;
}

export interface Llama {
  loadModel(options: { modelPath: string }): Promise<Weights>;
  createGrammarForJsonSchema(schema: object): Promise<unknown>;
  dispose(): Promise<void>;
}

export interface Chat {
  generateResponse(
    history: ChatItem[],
    options: {
      maxTokens: number;
      temperature?: number;
      seed?: number;
      repeatPenalty: false;
      customStopTriggers?: string[];
      grammar?: unknown;
      signal?: AbortSignal;
      onToken(tokens: number[]): void;
    },
  ): Promise<{ response: string; metadata: { stopReason: string } }>;
}

export interface Runtime {
  getLlama(options: {
    build: "never";
    logLevel: "error";
    logger(level: string, message: string): void;
  }): Promise<Llama>;
  LlamaChat: new (options: { contextSequence: Sequence }) => Chat;
}
