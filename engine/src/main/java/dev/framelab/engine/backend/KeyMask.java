package dev.framelab.engine.backend;

import dev.framelab.engine.input.Key;

/** A set of keys as the bits of a long, which crosses threads in one write. */
@SuppressWarnings("EnumOrdinal") // Masks last for one run and are never stored.
public final class KeyMask {
  public static final int KEYS = Key.values().length;

  /** The mouse's buttons are the last keys. */
  public static final int FIRST_BUTTON = Key.MOUSE_LEFT.ordinal();

  public static final long BUTTONS = (1L << KEYS) - (1L << FIRST_BUTTON);

  private KeyMask() {}

  public static long of(Key key) {
    return 1L << key.ordinal();
  }

  public static boolean has(long mask, Key key) {
    return (mask & of(key)) != 0;
  }

  public static long with(long mask, Key key, boolean down) {
    return down ? mask | of(key) : mask & ~of(key);
  }
}
