package dev.framelab.probes.agent.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Property(seed = "1", tries = 200)
  void findsTheNewestObjectOfAnyName(@ForAll List<Integer> given, @ForAll int other) {
    Names names = new Names();
    Map<Integer, GlObject> newest = new HashMap<>();
    for (int name : given) {
      GlObject object = Kind.SAMPLER.newObject(name);
      names.put(object);
      newest.put(name, object);
    }

    newest.forEach((name, object) -> assertThat(names.find(name)).isSameAs(object));
    assertThat(names.find(other)).isSameAs(newest.get(other));
  }

  @Test
  void forgetsThoseThatDiedLongAgo() {
    Names names = new Names();
    for (int name = 1; name <= 1_000; name++) {
      GlObject object = Kind.SAMPLER.newObject(name);
      object.death = name == 1 ? 0 : -Ledger.REMEMBERED_DEAD;
      names.put(object);
    }

    assertThat(names.find(1)).isNotNull();
    assertThat(names.matching(object -> true)).hasSizeLessThan(16);
  }
}
