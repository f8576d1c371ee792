package dev.framelab.probes.memory.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import dev.framelab.probes.memory.layout.SizeTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class OrdersTest {
  @ParameterizedTest
  @CsvFileSource(resources = SizeTable.RESOURCE, delimiter = '\t', numLinesToSkip = 1)
  void givesTheCourseStructuresKnownExtremes(
      String type, String target, long debug, long release, long smallest, long largest) {
    Struct struct = SizeTable.struct(type);
    Build build = new Build(SizeTable.target(target), Config.DEBUG);

    assertThat(MsvcLayout.bytes(Orders.smallest(struct, build), build)).isEqualTo(smallest);
    assertThat(MsvcLayout.bytes(Orders.largest(struct, build).orElseThrow(), build))
        .isEqualTo(largest);
  }

  @Property(tries = 300, seed = "6320")
  void smallestAndLargestAgreeWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    Struct inner = RandomStructs.next(random, "Inner", 3, List.of());
    WhatIf start = new WhatIf(RandomStructs.next(random, "S", 6, List.of(inner)), Config.DEBUG);
    for (Target target : Target.values()) {
      Build build = new Build(target, Config.DEBUG);
      List<Member> members = start.struct().membersIn(build);
      LongSummaryStatistics all = new LongSummaryStatistics();
      permute(
          new ArrayList<>(members),
          0,
          order -> all.accept(MsvcLayout.bytes(new Struct("S", order), build)));

      assertThat(start.smallestOrder().bytes(target)).isEqualTo(all.getMin());
      assertThat(start.smallestOrder().struct().membersIn(build))
          .extracting(Member::name)
          .containsExactlyInAnyOrderElementsOf(members.stream().map(Member::name).toList());
      assertThat(start.largestOrder(target).orElseThrow().bytes(target)).isEqualTo(all.getMax());
    }
  }

  private static void permute(List<Member> members, int from, Consumer<List<Member>> each) {
    if (from == members.size()) {
      each.accept(members);
    }
    for (int i = from; i < members.size(); i++) {
      Collections.swap(members, from, i);
      permute(members, from + 1, each);
      Collections.swap(members, from, i);
    }
  }
}
