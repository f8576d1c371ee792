package dev.framelab.engine.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import org.junit.jupiter.api.Test;

class ProfileTest {
  @Test
  void aNameGivesTheSameObjectEachTimeAndMustNotBeBlank() {
    assertThat(Profile.zone("a")).isSameAs(Profile.zone("a")).isNotSameAs(Profile.zone("b"));
    assertThat(Profile.counter("a")).isSameAs(Profile.counter("a"));
    assertThatThrownBy(() -> Profile.zone(" ")).hasMessageContaining("needs a name");
  }

  @Test
  void withNoWatcherItWorksWithNoLibraryAtAllAndForgivesEverything() throws Exception {
    URL[] engine = {Profile.class.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader alone = new URLClassLoader(engine, null)) {
      Class<?> profile = alone.loadClass(Profile.class.getName());
      Object zone = profile.getMethod("zone", String.class).invoke(null, "physics");
      Object counter = profile.getMethod("counter", String.class).invoke(null, "enemies");

      assertThat(zone.getClass().getMethod("open").invoke(zone)).isSameAs(zone);
      ((AutoCloseable) zone).close();
      ((AutoCloseable) zone).close();
      counter.getClass().getMethod("set", double.class).invoke(counter, 3);

      assertThatThrownBy(() -> alone.loadClass("org.lwjgl.Version"))
          .isInstanceOf(ClassNotFoundException.class);
    }
  }
}
