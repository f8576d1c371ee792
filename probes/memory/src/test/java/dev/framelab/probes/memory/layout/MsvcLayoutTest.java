package dev.framelab.probes.memory.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Struct;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class MsvcLayoutTest {
  private static final Build X64 = new Build(Target.X64, Config.DEBUG);

  @ParameterizedTest
  @CsvFileSource(resources = SizeTable.RESOURCE, delimiter = '\t', numLinesToSkip = 1)
  void givesTheSizesThatClangGives(String type, String targetId, long debug, long release) {
    Struct struct = SizeTable.struct(type);
    Target target = SizeTable.target(targetId);

    assertThat(MsvcLayout.bytes(struct, new Build(target, Config.DEBUG))).isEqualTo(debug);
    assertThat(MsvcLayout.bytes(struct, new Build(target, Config.RELEASE))).isEqualTo(release);
  }

  @Test
  void nestedMembersAreOffsetFromTheOutermostType() {
    ByteMap map = MsvcLayout.map(CourseTypes.RECTANGLE_EFFECT, X64);

    assertThat(map.spans()).extracting(Span::offset).containsExactly(0L, 8L, 16L, 18L, 24L);
    assertThat(map.spans().get(4).parts())
        .extracting(Span::name, Span::offset, Span::bytes)
        .endsWith(tuple("m_bits", 48L, 1L), tuple("padding", 49L, 7L));
  }

  @Test
  void anEmptyStructureIsOneByteOfPadding() {
    assertThat(MsvcLayout.map(Struct.of("Empty"), X64).spans()).containsExactly(Span.padding(0, 1));
  }

  @Test
  void anArrayOfArraysIsSpelledOutermostBoundFirst() {
    assertThat(new ArrayOf(new ArrayOf(CourseTypes.UINT8, 4), 2).name()).isEqualTo("uint8_t[2][4]");
  }
}
