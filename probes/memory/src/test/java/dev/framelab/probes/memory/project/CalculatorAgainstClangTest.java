package dev.framelab.probes.memory.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.MsvcLayout;
import dev.framelab.probes.memory.whatif.Declarations;
import dev.framelab.probes.memory.whatif.RandomStructs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CalculatorAgainstClangTest {
  private static final int STRUCTURES = 2000;
  private static final int BATCH = 500;

  @Test
  void agreesWithClangOnRandomStructuresOnBothTargets() {
    Random random = new Random(6320);
    int compared = 0;
    for (int batch = 0; batch < STRUCTURES / BATCH; batch++) {
      Map<String, Struct> structs = new LinkedHashMap<>();
      List<Struct> flat = new ArrayList<>();
      StringBuilder code = new StringBuilder();
      for (int i = 0; i < BATCH; i++) {
        Struct struct = RandomStructs.next(random, "S" + i, 8, flat);
        structs.put(struct.name(), struct);
        if (i < 30) {
          flat.add(struct);
        }
        code.append(
            "struct %s {\n%s};\n"
                .formatted(struct.name(), Declarations.forBothTargets(struct.members())));
      }
      for (TypeResult measured : Cpp.pasted(code.toString()).types()) {
        ByteMap computed =
            MsvcLayout.map(
                structs.get(measured.name()), new Build(measured.target(), Config.DEBUG));
        assertThat(measured.layout().map(layout -> outline(layout.map().spans())))
            .as(measured.name())
            .contains(outline(computed.spans()));
        assertThat(measured.bytes()).contains(computed.bytes());
        compared++;
      }
    }
    assertThat(compared).isEqualTo(2 * STRUCTURES);
  }

  private static List<String> outline(List<Span> spans) {
    return spans.stream()
        .map(span -> span.name() + "@" + span.offset() + "+" + span.bytes())
        .toList();
  }
}
