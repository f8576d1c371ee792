package dev.framelab.probes.record;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.backend.PictureSink;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.Phase;
import dev.framelab.engine.resources.AssetWatcher;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.resources.GpuAsset;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.shaders.ShaderFiles;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import dev.framelab.probes.wire.SharedFile;
import org.jspecify.annotations.Nullable;

/** Listens to the engine, and passes what it hears to the frame recorder or the outbox. */
final class Recorder implements EngineListener {
  private static final int MAX_NAME_CHARS = 200;

  private final AssetTable assets = new AssetTable();
  private final SharedFile shared;
  private final Outbox outbox;
  private final PictureLender pictures;
  private final Launch.@Nullable Measurement measurement;
  private final FaultCounts faults;
  private final SizeJob sizes;
  private final GameCalls calls;
  private final Director director;
  private final WindowState window;
  private volatile @Nullable FrameRecorder frames;
  private volatile @Nullable Thread application;

  /** The game's declared keys. If it declares none, all but those that begin a shortcut. */
  private long timedKeys;

  Recorder(
      SharedFile shared,
      Outbox outbox,
      Launch.@Nullable Measurement measurement,
      Launch.Start start,
      WindowState window) {
    this.window = window;
    this.calls = new GameCalls(outbox);
    this.director = new Director(start, window, outbox);
    this.shared = shared;
    this.outbox = outbox;
    this.measurement = measurement;
    this.pictures = new PictureLender(shared, measurement, start.filming());
    this.faults = new FaultCounts(outbox);
    this.sizes = new SizeJob(outbox);
  }

  PictureSink pictures() {
    return pictures;
  }

  Director director() {
    return director;
  }

  /** Application thread: notes the keys of an iteration, and returns them. */
  long keysHeld(long keys, long changedMicros) {
    long inOwnWindow = window.keys();
    requireNonNull(frames)
        .keysHeld((keys | inOwnWindow) & timedKeys, inOwnWindow == 0 ? changedMicros : 0);
    return keys;
  }

  long framesDone() {
    return frames == null ? 0 : frames.framesDone();
  }

  /** Null until the engine has started. */
  @Nullable Thread applicationThread() {
    return application;
  }

  /** Courier thread: what the engine's threads leave to be done elsewhere. */
  void catchUp() {
    faults.postChanges();
    calls.postSkipped();
    if (framesDone() > 0) {
      sizes.start();
    }
  }

  /** After shutdown. */
  void finish() {
    sizes.finish();
    faults.postChanges();
    calls.postSkipped();
    assets.postSurvivors(outbox);
  }

  @Override
  public void started(Settings settings, Backend backend, Frame a, Frame b, Thread application) {
    Notice.Started started = RunFacts.of(settings, backend.describe(), measurement);
    outbox.post(started);
    timedKeys =
        started.stateKeys() == 0
            ? ~(KeyMask.of(Key.CTRL) | KeyMask.of(Key.SHIFT))
            : started.stateKeys();
    sizes.prepare(backend.describe(), a, b, settings.capacity());
    if (measurement != null) {
      // Starting JOL and Jackson takes a core for a while, which the frames must not have to share.
      sizes.measure();
      outbox.awaitSent();
    }
    FrameSender sender =
        new FrameSender(
            shared.frames(), outbox, pictures, started.stateKeys(), measurement != null);
    FrameRecorder recorder =
        new FrameRecorder(application, backend, settings.capacity(), assets, sender);
    PauseView view =
        new PauseView(a, b, assets, new FrameInspector(backend, pictures, outbox), outbox);
    director.started(new Director.Stage(recorder, view, application, Thread.currentThread()));
    frames = recorder;
    this.application = application;
  }

  @Override
  public void began(Phase phase) {
    requireNonNull(frames).began(phase);
    director.began(phase);
  }

  @Override
  public void filled(long keysRead, int steps) {
    requireNonNull(frames).filled(keysRead, steps);
  }

  @Override
  public void drew(boolean batched, int drawCalls, int binds) {
    requireNonNull(frames).drew(batched, drawCalls, binds);
  }

  @Override
  public void shown(Frame frame) {
    requireNonNull(frames).shown(frame);
  }

  @Override
  public void released() {
    requireNonNull(frames).released();
  }

  @Override
  public AssetWatcher meshLoaded(GpuMesh mesh, int vertexCount, long gpuBytes) {
    long mark = ThreadMeter.allocated();
    AssetWatcher watcher = track(mesh, RunFacts.detail(mesh, vertexCount), gpuBytes);
    excuseSince(mark);
    return watcher;
  }

  @Override
  public AssetWatcher effectLoaded(GpuEffect effect) {
    long mark = ThreadMeter.allocated();
    AssetWatcher watcher = track(effect, RunFacts.detail(effect), null);
    excuseSince(mark);
    return watcher;
  }

  @Override
  public void effectCompiled(GpuEffect effect, ShaderFiles.Texts shaders) {
    AssetTable.tracked(effect).shaders = shaders;
  }

  @Override
  public void effectReloaded(GpuEffect effect, @Nullable String error) {
    int id = AssetTable.idOf(effect);
    outbox.post(new Notice.Reloaded(id, error == null ? null : Outbox.cut(error)));
  }

  @Override
  public void faultOccurred(FaultLog.Entry fault) {
    long mark = ThreadMeter.allocated();
    long frame = requireNonNull(frames).framesFilled();
    faults.add(fault, GameStack.site(), frame);
    director.faultOccurred(fault.fault().id(), frame);
    excuseSince(mark);
  }

  @Override
  public void logged(boolean error, String message) {
    long mark = ThreadMeter.allocated();
    outbox.postLine(error ? Notice.Source.LOG_ERROR : Notice.Source.LOG, message);
    excuseSince(mark);
  }

  void excuseSince(long mark) {
    if (frames != null) {
      frames.excuseSince(mark);
    }
  }

  private AssetWatcher track(GpuAsset asset, String detail, @Nullable Long gpuBytes) {
    AssetTable.Tracked tracked = assets.track(asset, this::gameCalled);
    String name = Figures.cut(asset.name(), MAX_NAME_CHARS);
    outbox.post(
        new Notice.AssetLoaded(
            tracked.id,
            name,
            RunFacts.kind(asset),
            detail,
            gpuBytes,
            GameStack.site(),
            requireNonNull(frames).framesFilled(),
            RunFacts.threadName()));
    assets.add(tracked);
    sizes.offer(asset);
    return tracked;
  }

  private void gameCalled(int asset, int change) {
    long mark = ThreadMeter.allocated();
    calls.add(asset, change, requireNonNull(frames).framesFilled());
    excuseSince(mark);
  }
}
