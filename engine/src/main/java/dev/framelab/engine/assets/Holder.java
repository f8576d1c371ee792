package dev.framelab.engine.assets;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Holds one reference and empties itself when it releases it, so that no dangling reference stays
 * behind. Any thread may use it.
 *
 * @param <T> the kind of asset
 */
public final class Holder<T extends Asset> {
  private final AtomicReference<@Nullable T> asset = new AtomicReference<>();

  /** Makes an empty holder. */
  public Holder() {}

  /**
   * Takes over one of the caller's references, and releases what it held before.
   *
   * @param next the asset, typically fresh from a load
   */
  public void set(T next) {
    replace(requireNonNull(next));
  }

  /**
   * {@return the asset, without taking a reference}
   *
   * @throws IllegalStateException if the holder is empty
   */
  public T get() {
    T held = asset.get();
    if (held == null) {
      throw new IllegalStateException("The holder is empty: it was released, or never set.");
    }
    return held;
  }

  /** {@return whether it holds nothing} */
  public boolean isEmpty() {
    return asset.get() == null;
  }

  /** Releases the asset and forgets it. An empty holder does nothing. */
  public void release() {
    replace(null);
  }

  private void replace(@Nullable T next) {
    T previous = asset.getAndSet(next);
    if (previous != null) {
      previous.release();
    }
  }
}
