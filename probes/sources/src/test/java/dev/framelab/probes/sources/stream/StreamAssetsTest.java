package dev.framelab.probes.sources.stream;

import static dev.framelab.probes.sources.stream.ScriptedStream.APPLICATION;
import static dev.framelab.probes.sources.stream.ScriptedStream.EFFECT;
import static dev.framelab.probes.sources.stream.ScriptedStream.MESH;
import static dev.framelab.probes.sources.stream.ScriptedStream.RENDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamAssetsTest {
  @Test
  void whatOutlivesAnOrderlyExitIsLeaked() {
    Run run = ScriptedStream.loaded().turns(3).on(APPLICATION).release(EFFECT, 50).read();

    assertThat(run.assets()).extracting(AssetHistory::survivingReferences).containsExactly(1, 0);
    assertThat(run.assets().get(0).use().drawnUntil()).isEqualTo(3);
    assertThat(run.assets().get(1).counts()).last().extracting(Count::peak).isEqualTo(0);
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void anAddressThatIsUsedAgainIsANewAsset() {
    Run run =
        ScriptedStream.loaded()
            .turns(1)
            .on(APPLICATION)
            .release(MESH, 50)
            .create(MESH, "mesh", "tree")
            .turns(1)
            .read();

    assertThat(run.pairsOf(0).orElseThrow()).containsExactly(0, 1);
    assertThat(run.pairsOf(1).orElseThrow()).containsExactly(2, 1);
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void aReleaseTooManyIsBlamedAndNotTheFrameThatMeetsTheDeadAsset() {
    ScriptedStream program = ScriptedStream.loaded().turns(1).awaitFree(1);
    program.retain(MESH, 20).retain(EFFECT, 20).submit().release(MESH, 50).release(MESH, 51);
    Run run = program.swap(program.now()).pair().present(1, 0).release(MESH, 40).read();

    assertThat(faults(run)).containsExactly("over-release rock Game.cpp:51 x2");
  }

  @Test
  void aDeadAssetThatIsRetainedOrReleasedIsAFaultAtThatLine() {
    ScriptedStream program = ScriptedStream.loaded().release(MESH, 50).release(EFFECT, 50);
    Run run = program.retain(MESH, 60).release(EFFECT, 61).read();

    assertThat(faults(run))
        .containsExactly("use-after-free rock Game.cpp:60 x1", "over-release lit Game.cpp:61 x1");
    assertThat(run.faults().get(0).message())
        .isEqualTo("The mesh 'rock' was retained after it had been destroyed at Game.cpp:50.");
  }

  @ParameterizedTest
  @CsvSource({"65535, 0", "32767, -32768", "255, 0"})
  void aCountThatWrapsIsAnOverflowAndNoDeath(long highest, long next) {
    ScriptedStream program = ScriptedStream.loaded().put(RecordType.RETAINED, 8, MESH, highest);
    Run run = program.put(RecordType.RETAINED, 9, MESH, next).retain(MESH, 10).read();

    assertThat(faults(run)).containsExactly("count-overflow rock Game.cpp:9 x1");
  }

  @Test
  void aPairIsUnheldOnlyIfNothingElseInItsFrameCouldHoldIt() {
    Run careless = ScriptedStream.loaded().turns(2).turn(0, EFFECT).turn(0, EFFECT).read();
    Run indirect = ScriptedStream.loaded().create(7, "object", "hero").turn(0, 7).turn(0, 7).read();

    assertThat(faults(careless)).containsExactly("unheld-pair rock Game.cpp:30 x2");
    assertThat(indirect.faults()).isEmpty();
  }

  @Test
  void aReportThatIsOvertakenByAnotherThreadsChangesNothing() {
    ScriptedStream program = ScriptedStream.loaded().retain(MESH, 5).retain(EFFECT, 5);
    // The mesh went 2, 3, 2 and the effect 2, 1, 0. Each first change is reported second.
    program.on(RENDER).put(RecordType.RELEASED, 6, MESH, 2).put(RecordType.RELEASED, 6, EFFECT, 0);
    program.create(EFFECT, "effect", "next");
    program
        .on(APPLICATION)
        .put(RecordType.RETAINED, 7, MESH, 3)
        .put(RecordType.RELEASED, 7, EFFECT, 1);
    Run run = program.present(0, 0).read();

    assertThat(run.assets().get(0).at(0)).contains(new Count(0, 2, 3));
    assertThat(run.assets())
        .extracting(asset -> asset.use().releases())
        .containsExactly(1L, 2L, 0L);
    assertThat(run.assets()).extracting(AssetHistory::survivingReferences).containsExactly(2, 0, 1);
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void theProgramsOwnCountWinsWhereSomeRetainsAreNotMarked() {
    Run run =
        ScriptedStream.loaded()
            .put(RecordType.RETAINED, 5, MESH, 4)
            .put(RecordType.RETAINED, 5, MESH, 5)
            .read();

    assertThat(run.assets().get(0).survivingReferences()).isEqualTo(5);
  }

  @Test
  void anAssetThatIsSimplyDeletedIsNoLeak() {
    Run run = ScriptedStream.loaded().put(RecordType.DESTROYED, 0, MESH, 0).read();

    assertThat(run.assets()).extracting(AssetHistory::survivingReferences).containsExactly(0, 1);
  }

  @Test
  void onceBirthsHaveBeenLostNoFaultOrLeakIsClaimed() {
    ScriptedStream program = ScriptedStream.loaded().release(MESH, 50).retain(MESH, 60);
    program.stream.putInt(Layout.FLAGS, Layout.ASSETS_LOST);
    Run run = program.read();

    assertThat(run.faults()).isEmpty();
    assertThat(run.cleanedUp()).isFalse();
    assertThat(run.ended().message())
        .contains("the stream was full or damaged", "leaks are unknown");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "const char* f::signatureWith() [with T = game::cMesh] | game::cMesh | mesh | cMesh 1",
        "const char *f::signatureWith() [T = (anonymous namespace)::Rock] | Rock | Rock | Rock 1",
        "const char* f::signatureWith() [with T = {anonymous}::Box<a::B>] | Box<a::B> | Box | Box 1",
        "const char *__cdecl f::signatureWith<class game::cEffect>(void) noexcept | game::cEffect | effect | cEffect 1",
        "const char *__cdecl f::signatureWith<struct `anonymous-namespace'::S>(void) | S | S | S 1"
      })
  void eachCompilersSignatureGivesTheTypeAndFromItAKindAndAName(
      String signature, String type, String kind, String name) {
    Run run =
        new ScriptedStream().on(0).put(RecordType.CREATED, 1, MESH, 40, "", "", signature).read();

    LoadedAsset asset = run.assets().get(0).asset();
    assertThat(asset.type()).isEqualTo(new LoadedAsset.Type(type, 40));
    assertThat(asset.kind()).isEqualTo(kind);
    assertThat(asset.name()).isEqualTo(name);
  }

  @Test
  void aGuessedNameIsMarked() {
    Run run = ScriptedStream.loaded().put(RecordType.NAMED, 0, MESH, 1, "crate.mesh").read();

    assertThat(run.assets().get(0).asset().name()).isEqualTo("crate.mesh (guessed)");
  }

  private static List<String> faults(Run run) {
    return run.faults().stream()
        .map(f -> "%s %s %s x%s".formatted(f.fault(), f.asset(), f.site(), f.count()))
        .toList();
  }
}
