package dev.framelab.engine.profile.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void threadsAgreeOnEachIdAndNamesPastTheLimitShareOne() {
    Names names = new Names(50);

    int[] ids = IntStream.range(0, 5_000).parallel().map(i -> names.idOf("n" + i % 50)).toArray();

    assertThat(IntStream.range(0, ids.length))
        .allMatch(i -> names.get(ids[i]).equals("n" + i % 50));
    assertThat(names.idOf("one too many")).isEqualTo(50);
    assertThat(names.idOf("n7")).isEqualTo(ids[7]);
    assertThat(names.count()).isEqualTo(50);
  }
}
