package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.model.Capability;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example on Direct3D 11, through the hooks that instrument writes. */
@Tag("wine")
class HookedDirect3dTest extends HookedEngineContract {
  @Override
  ExampleEngine build() {
    return ExampleEngine.DIRECT3D;
  }

  @Override
  String api() {
    return "Direct3D 11";
  }

  /** This build has no symbols, so the hooks know only the constructor's line. */
  @Override
  String siteOfBirths() throws IOException {
    return ExampleEngine.siteOf("Engine/Graphics/cMesh.cpp", ": m_shapeToSend(");
  }

  @Override
  String siteOfPairs() throws IOException {
    return ExampleEngine.siteOf("Engine/Graphics/Direct3D/Device.d3d.cpp", "DrawIndexed");
  }

  @Test
  void withoutTheDrawHooksThereAreCountsAndFramesButNoPairs() throws Exception {
    Watched watched = Watched.run(ExampleEngine.DIRECT3D_NO_DRAW_HOOKS, folder);

    watched.assertAssetsMatchLedger();
    assertThat(watched.analysis().frames()).hasSize(Watched.FRAMES);
    assertThat(watched.analysis().outline().capabilities())
        .contains(Capability.SWAP)
        .doesNotContain(Capability.PAIRS);
    assertThat(Watched.faults(watched.analysis())).isEmpty();
  }
}
