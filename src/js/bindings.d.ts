/** Defined by the worker's bindings: compiles and starts its program. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
