/** The bundler embeds such a file as bytes. */
declare module '*.xz' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
