package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.CppType;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded structures of scalars, pointers, arrays and other structures. */
public final class RandomStructs {
  private RandomStructs() {}

  public static Struct next(Random random, String name, int mostMembers, List<Struct> nestable) {
    List<String> names = TypeNames.suggestions();
    List<Member> members = new ArrayList<>();
    for (int i = random.nextInt(mostMembers + 1); i > 0; i--) {
      CppType type =
          !nestable.isEmpty() && random.nextInt(6) == 0
              ? nestable.get(random.nextInt(nestable.size()))
              : TypeNames.parse(names.get(random.nextInt(names.size())), List.of());
      Member member =
          Member.of(
              random.nextInt(4) == 0 ? new ArrayOf(type, 1 + random.nextInt(7)) : type, "m" + i);
      members.add(
          switch (random.nextInt(9)) {
            case 0 -> member.onlyOn(Target.X64);
            case 1 -> member.onlyOn(Target.X86);
            case 2 -> member.onlyInDebug();
            default -> member;
          });
    }
    return new Struct(name, members);
  }
}
