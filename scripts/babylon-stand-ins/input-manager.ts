/** The game reads its own input (`engine/input`). These are what a scene calls as it starts, draws and drops a mesh. */
export class InputManager {
  attachControl(): void {}
  detachControl(): void {}
  _updateMeshUnderPointer(): void {}
  _invalidateMesh(): void {}
}
