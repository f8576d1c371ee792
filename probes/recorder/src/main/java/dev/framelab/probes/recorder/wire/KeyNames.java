package dev.framelab.probes.recorder.wire;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keys as users write them: H, 1, F1, Space, Ctrl, MouseLeft. */
public final class KeyNames {
  /** In the order of a {@link KeyMask}'s bits. */
  public static final List<String> ALL = Stream.of(Key.values()).map(KeyNames::of).toList();

  private KeyNames() {}

  public static String of(Key key) {
    return Stream.of(key.name().replace("DIGIT", "").split("_"))
        .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining());
  }

  public static long mask(Collection<String> names) {
    return ALL.stream().filter(names::contains).mapToLong(name -> 1L << ALL.indexOf(name)).sum();
  }
}
