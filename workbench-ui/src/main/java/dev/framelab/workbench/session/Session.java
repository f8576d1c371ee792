package dev.framelab.workbench.session;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.wire.Launch;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The game that the window shows, across restarts, and what is known of it. It needs no window. One
 * thread uses it; processes are started and stopped on another, since that can take seconds.
 */
public final class Session implements AutoCloseable {
  /** The value of {@link #selectedAsset} when none is. */
  public static final int NO_ASSET = -1;

  private final ExecutorService lifecycle =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "engine-lifecycle");
            thread.setDaemon(true);
            return thread;
          });
  private final HeldKeys keys = new HeldKeys();
  private final ReadOnlyObjectWrapper<GameSpec> game = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<Analysis> analysis = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<RunStatus> status =
      new ReadOnlyObjectWrapper<>(RunStatus.STARTING);
  private final IntegerProperty selectedAsset = new SimpleIntegerProperty(NO_ASSET);
  private final ObjectProperty<@Nullable CppBudget> ownCpp = new SimpleObjectProperty<>();
  private final boolean paced;
  private volatile WindowState.Size size = new WindowState.Size(512, 512);
  private CompletableFuture<EngineProcess> run =
      CompletableFuture.failedFuture(new IllegalStateException());

  public Session(GameSpec first, boolean paced) {
    this.paced = paced;
    open(first);
    ownCpp.addListener((property, was, is) -> analysis.set(analysis.get().withCpp(is)));
  }

  public ReadOnlyObjectProperty<GameSpec> game() {
    return game.getReadOnlyProperty();
  }

  /** Replaced by each {@link #refresh}. */
  public ReadOnlyObjectProperty<Analysis> analysis() {
    return analysis.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<RunStatus> status() {
    return status.getReadOnlyProperty();
  }

  /** An asset's id, the same in every panel. */
  public IntegerProperty selectedAsset() {
    return selectedAsset;
  }

  /** The sizes of the user's own C++, which replace the sample's; null for none. */
  public ObjectProperty<@Nullable CppBudget> ownCpp() {
    return ownCpp;
  }

  public HeldKeys keys() {
    return keys;
  }

  /** Empty while one process gives way to the next. */
  public Optional<EngineProcess> engine() {
    return run.isDone() && !run.isCompletedExceptionally()
        ? Optional.of(run.join())
        : Optional.empty();
  }

  public void setPictureSize(int width, int height) {
    size = new WindowState.Size(width, height);
    engine().ifPresent(engine -> engine.setSize(width, height));
  }

  public void open(GameSpec next) {
    keys.releaseLatched();
    game.set(next);
    restart();
  }

  /** Latched toggles stay latched, and count as held from before the game initialises. */
  public void restart() {
    GameSpec spec = game.get();
    RunPlan plan = new RunPlan(spec.name(), paced, null);
    // The old process ends first: it may hold a debugger's port.
    stop();
    run =
        CompletableFuture.supplyAsync(
            () ->
                new EngineProcess(
                    spec,
                    plan,
                    size.width(),
                    size.height(),
                    Launch.Start.FILMING,
                    keys::forEngine,
                    line -> {}),
            lifecycle);
    selectedAsset.set(NO_ASSET);
    status.set(RunStatus.STARTING);
    analysis.set(new Analysis(new Capture(plan).snapshot(), Budgets.NONE, ownCpp.get()));
  }

  /** Shuts the game down, which shows its final counts and any leaks. */
  public void stop() {
    CompletableFuture<EngineProcess> stopping = run;
    lifecycle.execute(
        () -> {
          if (!stopping.isCompletedExceptionally()) {
            stopping.join().close();
          }
        });
  }

  /** Takes a new look at the run, unless it has ended and has been looked at since. */
  public void refresh() {
    if (status.get().isOver()) {
      return;
    }
    try {
      if (run.isDone()) {
        EngineProcess engine = run.join();
        engine.setSize(size.width(), size.height());
        Analysis next = new Analysis(engine.capture().snapshot(), Budgets.NONE, ownCpp.get());
        status.set(RunStatus.of(next, engine.silence(), engine.capture().stalledStack()));
        analysis.set(next);
      }
    } catch (CompletionException e) {
      status.set(
          RunStatus.failed(String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()), ""));
    }
  }

  /** Waits for the engine's process to end. Closing twice is harmless. */
  @Override
  public void close() {
    if (!lifecycle.isShutdown()) {
      stop();
      CompletableFuture.runAsync(lifecycle::shutdown, lifecycle).join();
    }
  }
}
