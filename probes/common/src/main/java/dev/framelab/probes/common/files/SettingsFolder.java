package dev.framelab.probes.common.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where this user's settings are kept: the platform's usual place, or FRAMELAB_SETTINGS. */
public final class SettingsFolder {
  private SettingsFolder() {}

  /** It may not exist yet. */
  public static Path path() {
    return path(
        System.getProperty("os.name", ""),
        Path.of(System.getProperty("user.home", "")),
        System.getenv());
  }

  static Path path(String system, Path home, Map<String, String> environment) {
    return folder(environment, "FRAMELAB_SETTINGS")
        .orElseGet(() -> usual(system, home, environment));
  }

  private static Path usual(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Windows")) {
      return folder(environment, "APPDATA")
          .orElse(home.resolve("AppData/Roaming"))
          .resolve("FrameLab");
    }
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/FrameLab");
    }
    return folder(environment, "XDG_CONFIG_HOME")
        .filter(Path::isAbsolute)
        .or(() -> folder(environment, "HOME").map(folder -> folder.resolve(".config")))
        .orElse(home.resolve(".config"))
        .resolve("framelab");
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(name -> !name.isBlank())
        .map(Path::of);
  }
}
