package dev.framelab.probes.analysis;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Keys as users write them: H, 1, F1, Space, Ctrl. */
public final class KeyNames {
  private KeyNames() {}

  public static String of(Key key) {
    String name = key.name().replace("DIGIT", "");
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }

  /** In any letter case. */
  public static Optional<Key> parse(String name) {
    return Stream.of(Key.values()).filter(key -> of(key).equalsIgnoreCase(name)).findFirst();
  }

  public static List<Key> in(long mask) {
    return Stream.of(Key.values()).filter(key -> KeyMask.has(mask, key)).toList();
  }
}
