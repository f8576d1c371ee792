package dev.framelab.probes.common.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CensusRecordsTest {
  private static final ByteMap MAP =
      new ByteMap(
          "Game.Foe",
          16,
          List.of(ByteMap.Span.member("id", "long", 0, 8), ByteMap.Span.padding(8, 8)));
  private static final ClassCensus CENSUS =
      new ClassCensus(
          7,
          true,
          List.of(
              new ClassCensus.Entry("a.Game$Foe", 3, 48, MAP),
              new ClassCensus.Entry("a.Game$Foe[]", 1, 32, null)),
          2,
          "");

  private record Written(long a, long b, List<String> texts) {}

  @Test
  void aCountArrivesWholeOrSaysThatItDidNot() {
    assertThat(read(records())).contains(CENSUS);
    for (int lost = 0; lost < records().size() - 1; lost++) {
      List<Written> some = records();
      some.remove(lost);
      assertThat(read(some).orElseThrow().failure()).contains("lost");
    }
  }

  @Test
  void aNumberThatDoesNotAddUpIsRefused() {
    for (int wrong = 0; wrong < 3; wrong++) {
      List<Written> some = records();
      Written right = some.get(wrong);
      some.set(wrong, new Written(right.a() + 1, right.b(), right.texts()));
      assertThatIllegalArgumentException().isThrownBy(() -> read(some));
    }
  }

  private static List<Written> records() {
    List<Written> records = new ArrayList<>();
    CensusRecords.write(CENSUS, (a, b, texts) -> records.add(new Written(a, b, List.of(texts))));
    return records;
  }

  private static Optional<ClassCensus> read(List<Written> records) {
    CensusRecords reader = new CensusRecords();
    Optional<ClassCensus> last = Optional.empty();
    for (Written each : records) {
      List<String> texts = each.texts();
      last = reader.read(each.a(), each.b(), texts.get(0), texts.get(1), texts.get(2));
    }
    return last;
  }
}
