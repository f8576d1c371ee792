package dev.framelab.probes.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.loop.EngineRun;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.opengl.OpenGl;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.recorder.wire.KeyNames;
import dev.framelab.probes.recorder.wire.Launch;
import dev.framelab.probes.recorder.wire.SharedFile;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.SharedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A random game is stepped phase by phase, and shut down at a random step. */
class HoldersTest {
  /** Keeps its own tally of the references that it holds. Meshes and effects alternate. */
  private static final class RandomGame implements Game {
    final List<Asset> assets = new CopyOnWriteArrayList<>();
    final Map<Asset, Integer> held = new ConcurrentHashMap<>();
    private final Random random;

    RandomGame(long seed) {
      random = new Random(seed);
    }

    @Override
    public void submit(Graphics graphics) {
      for (int left = random.nextInt(12); left > 0; left--) {
        Mesh mesh = any(Mesh.class);
        Effect effect = any(Effect.class);
        Asset asset = random.nextBoolean() ? mesh : effect;
        switch (random.nextInt(5)) {
          case 0 -> {
            asset.retain();
            held.merge(asset, 1, Integer::sum);
          }
          case 1, 2 -> {
            asset.release();
            held.merge(asset, -1, Integer::sum);
          }
          default -> graphics.submit(mesh, effect);
        }
      }
    }

    /** One that the game holds, or now and then a new one. */
    private <A extends Asset> A any(Class<A> kind) {
      List<Asset> own = assets.stream().filter(a -> kind.isInstance(a) && held.get(a) > 0).toList();
      if (!own.isEmpty() && random.nextInt(10) > 0) {
        return kind.cast(own.get(random.nextInt(own.size())));
      }
      Asset loaded =
          kind == Mesh.class
              ? Assets.loadMesh("m", MeshData.of(new float[9], 0, 1, 2))
              : Assets.loadEffect("e", Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
      held.put(loaded, 1);
      assets.add(loaded);
      return kind.cast(loaded);
    }
  }

  @Property(tries = 12, seed = "5", shrinking = ShrinkingMode.OFF)
  void theHoldersAddUpToTheRealCountAfterEveryPhaseAndAfterShutdown(@ForAll long seed)
      throws Exception {
    Path file = Files.createTempFile("holders", ".shared");
    SharedFile shared = SharedFile.create(file, 1 << 16);
    Outbox outbox = new Outbox(shared.notices(), 10_000);
    WindowState window = new WindowState();
    window.resize(8, 8);
    Recorder recorder =
        new Recorder(
            shared,
            outbox,
            null,
            new Launch.Start(Dials.NORMAL, true, false, GraphicsApi.OPENGL),
            window);
    Recording recording =
        new Recording(new RunPlan("random", false, null), HandOff.outline(KeyNames.ALL));
    SharedReader reader = new SharedReader(shared, recording);
    Pause last = null;
    RandomGame game = new RandomGame(seed);
    RunOptions options =
        new RunOptions(false, true, false, Long.MAX_VALUE, frame -> 0, recorder.director());
    CompletableFuture<Outcome> run =
        CompletableFuture.supplyAsync(
            () ->
                EngineRun.run(
                    game,
                    game.settings(),
                    options,
                    window,
                    OpenGl.hosted(recorder.pictures()),
                    recorder));
    try {
      for (int steps = 10 + new Random(seed).nextInt(40); steps > 0; steps--) {
        while (!reader.isAtRest() || recording.snapshot().paused().equals(last)) {
          assertThat(run).isNotDone();
          outbox.send();
          reader.read();
          LockSupport.parkNanos(200_000);
        }
        last = recording.snapshot().paused();
        assertAddsUp(last, game, new Analysis(recording.snapshot(), Budgets.NONE));
        recorder.director().accept(new Command.Move(Command.Motion.STEP_PHASE));
      }
    } finally {
      window.requestClose();
      run.join();
      shared.unmap();
      Files.delete(file);
    }
    assertThat(run.join().failure()).isNull();
    assertThat(run.join().assetsLeft())
        .isEqualTo(game.held.values().stream().filter(n -> n > 0).count());
  }

  private static void assertAddsUp(Pause paused, RandomGame game, Analysis analysis) {
    assertThat(analysis.findings()).noneMatch(Finding::isError);
    assertThat(paused.counts().stream().filter(count -> count.references() > 0))
        .hasSize((int) game.assets.stream().filter(asset -> asset.references() > 0).count());
    for (Pause.PausedCount count : paused.counts()) {
      Asset asset = game.assets.get(count.asset());
      assertThat(count.game()).isEqualTo(game.held.get(asset));
      assertThat(count.game() + count.a() + count.b()).isEqualTo(asset.references());
      assertThat(shown(analysis.asset(count.asset()).orElseThrow().holders()))
          .containsExactly(count.game(), count.a(), count.b());
    }
  }

  /** The game's, A's and B's shares, from text such as "game, B×2". */
  private static List<Integer> shown(String holders) {
    return Stream.of("game", "A", "B")
        .map(name -> Pattern.compile(name + "(?:×(\\d+))?").matcher(holders))
        .map(m -> !m.find() ? 0 : m.group(1) == null ? 1 : Integer.parseInt(m.group(1)))
        .toList();
  }
}
