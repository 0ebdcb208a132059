/** The game grades its picture in its own shaders. A scene does without this class when it is missing. */
export const ImageProcessingConfiguration = undefined;
