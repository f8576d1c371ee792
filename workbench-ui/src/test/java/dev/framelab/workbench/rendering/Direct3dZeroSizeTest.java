package dev.framelab.workbench.rendering;

import dev.framelab.engine.backend.GraphicsApi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("windows")
class Direct3dZeroSizeTest {
  @Test
  void theEngineDrawsOnAndThePictureComesBack() {
    ZeroSizeTest.assertRecovers(GraphicsApi.DIRECT3D);
  }
}
