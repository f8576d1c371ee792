package dev.framelab.workbench.memorylab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.GameShape;
import org.junit.jupiter.api.Test;

class WhatIfModelTest {
  @Test
  void aSampleWithNoCppTypesSaysSoAndTheNextSampleCanBeEdited() {
    WhatIfModel model = new WhatIfModel(Subject.ofGame(GameShape.of("starfall"), Config.DEBUG));
    assertThat(model.type()).isEmpty();
    assertThat(model.refusal(model.typeName())).startsWith("No C++ types are given");

    model.start(Subject.ofGame(GameShape.of("crowd"), Config.DEBUG));
    assertThat(model.type()).isPresent();
  }
}
