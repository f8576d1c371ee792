package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes members as C++ to paste into a class. */
public final class Declarations {
  private Declarations() {}

  private static final Pattern AFTER_NAME =
      Pattern.compile("(?<=\\([*&]|::\\*)[)\\[]|(\\[\\d*])+$");

  /** One line for each member, ignoring which builds it is in. */
  public static String plain(List<Member> members) {
    return members.stream().map(Declarations::line).collect(Collectors.joining());
  }

  /** The members for both targets, under the course's platform macros where they differ. */
  public static String forBothTargets(List<Member> members) {
    StringBuilder text = new StringBuilder();
    String open = "";
    for (Member member : members) {
      String condition = condition(member);
      if (!condition.equals(open)) {
        text.append(open.isEmpty() ? "" : "#endif\n");
        text.append(condition.isEmpty() ? "" : "#if " + condition + "\n");
        open = condition;
      }
      text.append(line(member));
    }
    return text.append(open.isEmpty() ? "" : "#endif\n").toString();
  }

  private static String condition(Member member) {
    List<String> macros = new ArrayList<>();
    if (member.targets().size() == 1) {
      macros.add(
          member.targets().contains(Target.X64) ? "EAE6320_PLATFORM_D3D" : "EAE6320_PLATFORM_GL");
    }
    if (member.debugOnly()) {
      macros.add("_DEBUG");
    }
    return macros.stream().map(m -> "defined( " + m + " )").collect(Collectors.joining(" && "));
  }

  /** The name goes before an array's bounds, and inside a function pointer's parentheses. */
  private static String line(Member member) {
    String type = member.type().name().replace("(unnamed)", "/* its unnamed type */");
    Matcher after = AFTER_NAME.matcher(type);
    int at = !type.endsWith(">") && after.find() ? after.start() : type.length();
    String before = type.substring(0, at);
    String space = before.matches(".*\\([*&]") ? "" : " ";
    return before + space + member.name() + type.substring(at) + ";\n";
  }
}
