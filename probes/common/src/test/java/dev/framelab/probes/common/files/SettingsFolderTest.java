package dev.framelab.probes.common.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Windows 11, APPDATA, /roaming, /roaming/FrameLab",
    "Windows 11, APPDATA, '', /me/AppData/Roaming/FrameLab",
    "Mac OS X, XDG_CONFIG_HOME, /config, /me/Library/Application Support/FrameLab",
    "Linux, XDG_CONFIG_HOME, /config, /config/framelab",
    "Linux, XDG_CONFIG_HOME, relative, /me/.config/framelab",
    "Linux, HOME, /elsewhere, /elsewhere/.config/framelab",
    "Linux, FRAMELAB_SETTINGS, '', /me/.config/framelab",
    "Windows 11, FRAMELAB_SETTINGS, /stick, /stick"
  })
  void eachPlatformHasItsUsualPlace(String system, String variable, String value, Path expected) {
    assertThat(SettingsFolder.path(system, Path.of("/me"), Map.of(variable, value)))
        .isEqualTo(expected);
  }

  @Test
  void theTestsKeepOutOfTheUsersOwnSettings() {
    assertThat(SettingsFolder.path()).isEqualTo(Path.of("target/settings").toAbsolutePath());
  }
}
