// @ts-check
// Starts a worker's program. scripts/build appends this to the bindings that wasm-bindgen writes.
/* global wasm_bindgen */

// Bytes, not a stream: many static servers send WebAssembly with the wrong type.
fetch("@program@")
  .then((response) => response.arrayBuffer())
  .then((bytes) => wasm_bindgen({ module_or_path: bytes }))
  .catch((error) => {
    // A rejected promise never reaches the page. An exception does, as the Worker's `error` event.
    setTimeout(() => {
      throw error;
    });
  });
