package dev.framelab.probes.memory.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseBudgetsTest {
  @ParameterizedTest
  @CsvSource({
    "rectangle-triangle, 40/24, 56/16, 16/8,  3536/1928",
    "empty,              40/24, 56/16, 16/8,  3536/1928",
    "effect-swap,        32/16, 48/20, 16/8,  496/408",
    "pulsing-background, 40/24, 56/20, 16/8,  3552/1936",
    "two-slots,          32/20, 16/20, 24/12, 400/344",
    "house-and-moon,     32/16, 48/8,  -/-,   -/-",
    "pixel-hero,         32/16, 56/8,  -/-,   848/584",
    "camera-and-player,  32/16, 56/8,  80/72, -/-",
    "crowd,              32/16, 56/8,  80/72, -/-",
    "lit-scene,          -/-,   -/-,   -/-,   -/-",
    "starfall,           -/-,   -/-,   -/-,   -/-",
    "my.Game,            40/24, 56/16, 16/8,  3536/1928"
  })
  void eachGameHasItsEnginesSizes(
      String game, String mesh, String effect, String entry, String frames) {
    CppBudget budget = CourseBudgets.forGame(GameShape.of(game));

    assertThat(both(budget, SizedType.MESH)).isEqualTo(mesh);
    assertThat(both(budget, SizedType.EFFECT)).isEqualTo(effect);
    assertThat(both(budget, SizedType.ENTRY)).isEqualTo(entry);
    assertThat(both(budget, SizedType.FRAMES)).isEqualTo(frames);
    assertThat(budget.sizes().values().stream().flatMap(sizes -> sizes.values().stream()))
        .filteredOn(size -> !size.maps().isEmpty())
        .allMatch(size -> size.maps().stream().mapToLong(ByteMap::bytes).sum() == size.bytes());
  }

  @ParameterizedTest
  @CsvSource({
    "effect-swap, MESH",
    "effect-swap, EFFECT",
    "two-slots, EFFECT",
    "pixel-hero, FRAME",
    "pixel-hero, FRAMES"
  })
  void aSizeWhoseMembersAreUnknownHasNoMapAndSaysSo(String game, SizedType type) {
    assertThat(x64(game, type).maps()).isEmpty();
    assertThat(x64(game, type).note()).contains("Only the size is known");
  }

  @Test
  void framesShowTheirArithmetic() {
    assertThat(x64("empty", SizedType.FRAME).arithmetic())
        .isEqualTo("144 constants + 16 colour + 2 count + 6 padding + 100 × 16");
    assertThat(x64("empty", SizedType.FRAMES).arithmetic()).isEqualTo("2 × 1768");
  }

  @Test
  void aVectorsHeapIsShownApart() {
    Size frame = x64("pulsing-background", SizedType.FRAME);

    assertThat(frame.maps()).extracting(ByteMap::bytes).containsExactly(192L, 1584L);
    assertThat(frame.arithmetic())
        .isEqualTo("192 structure (144 constants + 16 colour + 32 vector) + 1584 heap (99 × 16)");
    assertThat(frame.note()).contains("reserved");
  }

  @Test
  void houseAndMoonSaysThatItsAssetsHadNoCounts() {
    assertThat(CourseBudgets.forGame(GameShape.of("house-and-moon")).notes())
        .anyMatch(note -> note.contains("before the assets had reference counts"));
  }

  @Test
  void aUsersGameSaysWhoseBudgetItBorrows() {
    CppBudget budget = CourseBudgets.forGame(new GameShape("my.Game", true, 100));

    assertThat(both(budget, SizedType.ENTRY)).isEqualTo("80/72");
    assertThat(budget.notes())
        .anyMatch(note -> note.contains("rectangle-triangle") && note.contains("capacity of 100"));
  }

  @ParameterizedTest
  @CsvSource({
    "false, 200,    6736/3528",
    "true,  100,    16336/14728",
    "false, 100000, 3200336/1600328"
  })
  void aUsersGameIsSetAgainstAFrameThatHoldsAsMuchAsItsOwn(
      boolean hasTransforms, int capacity, String frames) {
    CppBudget budget = CourseBudgets.forGame(new GameShape("my.Game", hasTransforms, capacity));

    assertThat(both(budget, SizedType.FRAMES)).isEqualTo(frames);
  }

  private static Size x64(String game, SizedType type) {
    return CourseBudgets.forGame(GameShape.of(game)).size(type, Target.X64).orElseThrow();
  }

  private static String both(CppBudget budget, SizedType type) {
    return bytes(budget, type, Target.X64) + "/" + bytes(budget, type, Target.X86);
  }

  private static String bytes(CppBudget budget, SizedType type, Target target) {
    return budget.size(type, target).map(size -> Long.toString(size.bytes())).orElse("-");
  }
}
