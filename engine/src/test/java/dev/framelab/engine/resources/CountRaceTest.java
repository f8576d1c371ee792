package dev.framelab.engine.resources;

import static dev.framelab.engine.resources.ReferenceCounted.ENGINE;
import static dev.framelab.engine.resources.ReferenceCounted.GAME;

import java.util.concurrent.atomic.AtomicInteger;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.StressOptions;
import org.jetbrains.lincheck.datastructures.Validate;
import org.junit.jupiter.api.Test;

/** Lincheck holds the count, changed by several threads at once, to a model that has no threads. */
public class CountRaceTest {
  private static final boolean FULL = Boolean.getBoolean("steadiness.full");

  @Test
  void underChosenInterleavings() {
    new ModelCheckingOptions()
        .iterations(FULL ? 100 : 12)
        .invocationsPerIteration(FULL ? 500 : 40)
        .threads(FULL ? 3 : 2)
        .actorsBefore(0)
        .actorsPerThread(3)
        .actorsAfter(1)
        .sequentialSpecification(Model.class)
        .check(Real.class);
  }

  @Test
  void onTheRealProcessor() {
    new StressOptions()
        .iterations(FULL ? 50 : 3)
        .invocationsPerIteration(FULL ? 1_000 : 50)
        .actorsBefore(0)
        .sequentialSpecification(Model.class)
        .check(Real.class);
  }

  /** The engine's count. */
  public static final class Real {
    private final AtomicInteger destroyed = new AtomicInteger();
    private final ReferenceCounted count =
        new ReferenceCounted() {
          @Override
          void roseTo(int references) {}

          @Override
          void destroy() {
            destroyed.incrementAndGet();
          }
        };

    @Operation
    public boolean retain(boolean byGame) {
      return count.increment(byGame ? GAME : ENGINE) == null;
    }

    @Operation
    public boolean release(boolean byGame) {
      return count.decrement(byGame ? GAME : ENGINE);
    }

    /** A hundred for each of the game's references, and one for each of a frame's. */
    @Operation
    public int read() {
      int counts = count.counts();
      return 99 * ReferenceCounted.heldByGame(counts) + ReferenceCounted.total(counts);
    }

    @Validate
    public void destroyedOnceAtZeroAndNeverBefore() {
      if (destroyed.get() != (read() == 0 ? 1 : 0)) {
        throw new IllegalStateException("destroyed " + destroyed + " times at " + read());
      }
    }
  }

  /** What it must act like. Nothing rises from 0. */
  public static final class Model {
    private int game = 1;
    private int frames;

    public boolean retain(boolean byGame) {
      return game + frames > 0 && add(byGame, 1);
    }

    public boolean release(boolean byGame) {
      return (byGame ? game : frames) > 0 && add(byGame, -1);
    }

    public int read() {
      return 100 * game + frames;
    }

    private boolean add(boolean byGame, int change) {
      game += byGame ? change : 0;
      frames += byGame ? 0 : change;
      return true;
    }
  }
}
