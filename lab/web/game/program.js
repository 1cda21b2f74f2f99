// Calls the game's code, by the protocol of `wasm-minimal-protocol`. See `workshop/src/page/exports.rs`.

/**
 * A fresh copy of the game's program. It gives a function that calls one of the program's own.
 * @param {WebAssembly.Module} code
 */
export async function startProgram(code) {
  let argument = new Uint8Array();
  let result = new Uint8Array();
  const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  const { exports } = await WebAssembly.instantiate(code, {
    typst_env: {
      /** @param {number} start */
      wasm_minimal_protocol_write_args_to_buffer: (start) => memory().set(argument, start),
      /** @type {(start: number, length: number) => void} */
      wasm_minimal_protocol_send_result_to_host: (start, length) => {
        result = memory().slice(start, start + length);
      },
    },
  });
  /** @param {string} name */
  const exported = (name) => /** @type {(length?: number) => number} */ (exports[name]);
  exported("main")();

  /** @type {(name: string, value?: unknown) => Uint8Array<ArrayBuffer>} */
  return (name, value = null) => {
    argument = new TextEncoder().encode(JSON.stringify(value));
    if (exported(name)(argument.length) !== 0) throw new Error(new TextDecoder().decode(result));
    return result;
  };
}

/** @param {Uint8Array} bytes */
export const fromJson = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
