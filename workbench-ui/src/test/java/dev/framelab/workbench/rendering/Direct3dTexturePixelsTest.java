package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.GraphicsApi;
import java.util.List;
import org.junit.jupiter.api.Tag;

@Tag("windows")
class Direct3dTexturePixelsTest extends TexturePixelsTest {
  @Override
  List<GraphicsApi> apis() {
    return List.of(GraphicsApi.OPENGL, GraphicsApi.DIRECT3D);
  }
}
