package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.GraphicsApi;
import org.junit.jupiter.api.Tag;

/** The same models must give the same pixels, with Windows' build of Assimp. */
@Tag("windows")
class Direct3dModelPixelsTest extends ModelPixelsTest {
  @Override
  GraphicsApi api() {
    return GraphicsApi.DIRECT3D;
  }
}
