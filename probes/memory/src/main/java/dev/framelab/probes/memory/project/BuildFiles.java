package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The little that Visual Studio's project files say about layouts. */
final class BuildFiles {
  private final Map<Target, Set<String>> compiled = new EnumMap<>(Target.class);
  private final Set<String> macros = new HashSet<>();
  private final List<Path> repacked = new ArrayList<>();

  BuildFiles(List<Path> files) throws IOException {
    for (Path file : files) {
      try {
        read(file, parser().parse(file.toFile()));
      } catch (SAXException e) {
        // Visual Studio could not build it either, and the sources are measured without it.
      }
    }
  }

  /** Whether a project lists this source file, and does not exclude it for the target. */
  boolean compiles(Path source, Target target) {
    return compiled.getOrDefault(target, Set.of()).contains(key(source.toString()));
  }

  Set<String> macros() {
    return macros;
  }

  /** The build file, if any, that sets {@code /Zp} for this source's folder or for all. */
  Optional<Path> repacking(Path source) {
    return repacked.stream()
        .filter(
            file ->
                file.toString().endsWith(".props") || source.startsWith(file.resolveSibling("")))
        .findFirst();
  }

  private void read(Path file, Document project) {
    for (Element definitions : elements(project.getElementsByTagName("PreprocessorDefinitions"))) {
      macros.addAll(SourceText.identifiers(definitions.getTextContent()));
    }
    if (elements(project.getElementsByTagName("StructMemberAlignment")).stream()
        .anyMatch(setting -> setting.getTextContent().strip().matches("[1248]Bytes?"))) {
      repacked.add(file);
    }
    for (Element item : elements(project.getElementsByTagName("ClCompile"))) {
      for (Target target : Target.values()) {
        String platform = target == Target.X64 ? "x64" : "Win32";
        boolean excluded =
            elements(item.getElementsByTagName("ExcludedFromBuild")).stream()
                .filter(rule -> rule.getTextContent().strip().equalsIgnoreCase("true"))
                .map(rule -> rule.getAttribute("Condition"))
                .anyMatch(condition -> condition.isEmpty() || condition.contains(platform));
        if (!excluded) {
          String source = file.getParent() + "/" + item.getAttribute("Include");
          compiled.computeIfAbsent(target, t -> new HashSet<>()).add(key(source));
        }
      }
    }
  }

  private static String key(String path) {
    return path.replace('\\', '/').toLowerCase(Locale.ROOT);
  }

  private static List<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static DocumentBuilder parser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
