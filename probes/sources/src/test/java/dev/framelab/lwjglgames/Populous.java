package dev.framelab.lwjglgames;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.joml.Vector3f;

/**
 * Keeps known numbers of objects of many kinds of class alive, and prints nothing unless a class
 * that it never uses is initialised. Its first argument is the number of frames. With a second, it
 * then hangs.
 */
@SuppressWarnings({"UnusedVariable", "unused"})
public final class Populous {
  private static final List<Object> KEPT = new ArrayList<>();

  private Populous() {}

  enum Team {
    RED;

    static {
      System.out.println("Team was initialised");
    }
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Plays {
    Team value();
  }

  @Plays(Team.RED)
  static final class Enemy {
    @Plays(Team.RED)
    long id;

    int health;
    boolean angry;
  }

  record Spot(float x, float y) {}

  static final class Unborn {
    static {
      System.out.println("Unborn was initialised");
    }

    long a;
    long b;
  }

  /** The JDK hides all of its superclass's fields. */
  static final class Loader extends ClassLoader {}

  public static void main(String[] args) {
    for (int i = 0; i < 30_000; i++) {
      KEPT.add(new Enemy());
    }
    // The dead lie among the living, where a collector may leave them.
    for (int i = KEPT.size() - 1; i >= 0; i -= 100) {
      KEPT.set(i, i < 700 ? new Spot(i, i) : Unborn.class);
    }
    for (int i = 0; i < 3; i++) {
      long captured = i;
      KEPT.add((LongSupplier) () -> captured);
    }
    KEPT.addAll(List.of(new Enemy[10], new Loader(), new Vector3f()));
    try (Stage stage = new Stage()) {
      stage.play(Integer.parseInt(args[0]), frame -> LockSupport.parkNanos(5_000_000));
      while (args.length > 1) {
        LockSupport.park();
      }
    }
  }
}
