// Every texture, mesh and shader is made on the device, so Babylon has no file to load.

function refuse(): never {
  throw new Error('Babylon’s file loading is left out of the build: see scripts/trim-babylon.ts.');
}

export {
  refuse as DecodeBase64UrlToBinary,
  refuse as IsBase64DataUrl,
  refuse as LoadFile,
  refuse as LoadImage,
  refuse as ReadFile,
  refuse as RequestFile,
  refuse as SetCorsBehavior,
  refuse as WebRequest,
};

export const FileToolsOptions = {};
