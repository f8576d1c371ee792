package dev.framelab.workbench.session;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.store.SavedCapture;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * The game or the capture that the window shows, across restarts, and what is known of it. It needs
 * no window. One thread uses it.
 */
public final class Session implements AutoCloseable {
  /** The value of {@link #selectedAsset} when none is. */
  public static final int NO_ASSET = -1;

  /** The value of {@link #selectedFrame} while the panels follow the newest. */
  public static final long NOW = -1;

  private final EngineHost host = new EngineHost();
  private final HeldKeys keys = new HeldKeys();
  private final TimeControl time = new TimeControl(host::send);
  private final ReadOnlyObjectWrapper<GameSpec> game = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyStringWrapper captureName = new ReadOnlyStringWrapper("");
  private final ReadOnlyObjectWrapper<Analysis> analysis = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<Analysis> view = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<RunStatus> status =
      new ReadOnlyObjectWrapper<>(RunStatus.STARTING);
  private final ReadOnlyLongWrapper selectedFrame = new ReadOnlyLongWrapper(NOW);
  private final IntegerProperty selectedAsset = new SimpleIntegerProperty(NO_ASSET);
  private final ObjectProperty<@Nullable CppBudget> ownCpp = new SimpleObjectProperty<>();
  private final ReadOnlyObjectWrapper<GraphicsApi> api =
      new ReadOnlyObjectWrapper<>(GraphicsApi.OPENGL);
  private final boolean paced;
  private volatile WindowState.Size size = new WindowState.Size(512, 512);

  public Session(GameSpec first, boolean paced, boolean batched, GraphicsApi firstApi) {
    this(paced);
    api.set(firstApi);
    time.batched().set(batched);
    open(first);
  }

  /** Starts on a capture. The game is only what the memory lab looks at until another is chosen. */
  public Session(GameSpec idle, String name, SavedCapture capture) {
    this(true);
    game.set(idle);
    open(name, capture);
  }

  private Session(boolean paced) {
    this.paced = paced;
    ownCpp.addListener(
        (property, was, is) -> {
          Analysis next = analysis.get().withCpp(is);
          view.set(selectedFrame.get() == NOW ? next : view.get().withCpp(is));
          analysis.set(next);
        });
    time.paused().addListener((property, was, is) -> selectFrame(NOW));
  }

  public ReadOnlyObjectProperty<GameSpec> game() {
    return game.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<GraphicsApi> api() {
    return api.getReadOnlyProperty();
  }

  /** Restarts the game on that back end. A capture stays on show. */
  public void use(GraphicsApi next) {
    if (next != api.get()) {
      api.set(next);
      if (captureName.get().isEmpty()) {
        restart();
      }
    }
  }

  /** The file of the capture on show; empty for a game. */
  public ReadOnlyStringProperty captureName() {
    return captureName.getReadOnlyProperty();
  }

  /** The whole run. Replaced by each {@link #refresh}. */
  public ReadOnlyObjectProperty<Analysis> analysis() {
    return analysis.getReadOnlyProperty();
  }

  /** The run up to the selected frame. */
  public ReadOnlyObjectProperty<Analysis> view() {
    return view.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<RunStatus> status() {
    return status.getReadOnlyProperty();
  }

  /** An asset's id, the same in every panel. */
  public IntegerProperty selectedAsset() {
    return selectedAsset;
  }

  public ReadOnlyLongProperty selectedFrame() {
    return selectedFrame.getReadOnlyProperty();
  }

  /** The sizes of the user's own C++, which replace the sample's; null for none. */
  public ObjectProperty<@Nullable CppBudget> ownCpp() {
    return ownCpp;
  }

  public HeldKeys keys() {
    return keys;
  }

  public TimeControl time() {
    return time;
  }

  /** Empty for a capture, and while one process gives way to the next. */
  public Optional<EngineProcess> engine() {
    return host.engine();
  }

  public void send(Command command) {
    host.send(command);
  }

  public Notice.OwnWindow ownWindow() {
    return engine().map(engine -> engine.capture().ownWindow()).orElse(Notice.OwnWindow.CLOSED);
  }

  /** Shows a frame, or {@link #NOW}, in every panel. False if that frame is not kept. */
  public boolean selectFrame(long frame) {
    if (frame != NOW && analysis.get().run().frame(frame).isEmpty()) {
      return false;
    }
    selectedFrame.set(frame);
    view.set(frame == NOW ? analysis.get() : analysis.get().at(frame));
    return true;
  }

  public void setPictureSize(int width, int height) {
    size = new WindowState.Size(width, height);
    engine().ifPresent(engine -> engine.setSize(width, height));
  }

  public void open(GameSpec next) {
    keys.releaseLatched();
    time.reset();
    game.set(next);
    restart();
  }

  public void open(String name, SavedCapture capture) {
    host.forget();
    keys.releaseLatched();
    begin(RunStatus.ofCapture(capture.note()), capture.analysis());
    captureName.set(name);
  }

  /** Latched toggles stay latched, and count as held from before the game initialises. */
  public void restart() {
    GameSpec spec = game.get();
    RunPlan plan = new RunPlan(spec.name(), paced, null);
    begin(
        RunStatus.STARTING, new Analysis(new Capture(plan).snapshot(), Budgets.NONE, ownCpp.get()));
    captureName.set("");
    Launch.Start start = time.restart(api.get());
    host.start(
        () ->
            new EngineProcess(
                spec, plan, size.width(), size.height(), start, keys::forEngine, line -> {}));
  }

  /** Shuts the game down, which shows its final counts and any leaks. */
  public void stop() {
    host.stop();
  }

  /** Takes a new look at the run, unless it has ended and has been looked at since. */
  public void refresh() {
    if (status.get().isOver()) {
      return;
    }
    host.failure().ifPresent(message -> status.set(RunStatus.failed(message, "")));
    engine().ifPresent(this::lookAt);
  }

  /** Waits for the engine's process to end. Closing twice is harmless. */
  @Override
  public void close() {
    host.close();
  }

  private void begin(RunStatus first, Analysis known) {
    selectedAsset.set(NO_ASSET);
    selectedFrame.set(NOW);
    status.set(first);
    show(known);
  }

  private void lookAt(EngineProcess engine) {
    engine.setSize(size.width(), size.height());
    Analysis next = new Analysis(engine.capture().snapshot(), Budgets.NONE, ownCpp.get());
    // A step is taken in order to be seen.
    if (next.run().paused() != null
        && !Objects.equals(next.run().paused(), analysis.get().run().paused())) {
      selectedFrame.set(NOW);
    }
    status.set(RunStatus.of(next, engine.silence(), engine.capture().stalledStack()));
    show(next);
    time.follow(next);
  }

  /** The view first, so that whoever follows the analysis finds both up to date. */
  private void show(Analysis next) {
    if (selectedFrame.get() == NOW) {
      view.set(next);
    }
    analysis.set(next);
  }
}
