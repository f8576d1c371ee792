package dev.framelab.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.benchmarks.contenders.SwarmGame;
import dev.framelab.benchmarks.scene.Swarm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class FieldTest {
  @Test
  void everyContenderDrawsTheSamePictureAndAnotherSceneIsNoticed() throws Exception {
    try (Field field = new Field()) {
      DrawingSuites.addPeers(field, Swarm.properties(100, false));
      field.checkPictures();
      field.add("grouped", Swarm.properties(100, true), SwarmGame.class, "batched");
      assertThatThrownBy(field::checkPictures).hasMessageStartingWith("grouped differs");
    }
  }

  @Test
  void everyContenderDrawsTheSameTexturedPicture() throws Exception {
    try (Field field = new Field()) {
      DrawingSuites.addTextured(field, Swarm.texturedProperties(100));
      field.checkPictures();
      field.add("untextured", Swarm.properties(100, false), SwarmGame.class, "batched");
      assertThatThrownBy(field::checkPictures).hasMessageStartingWith("untextured differs");
    }
  }
}
