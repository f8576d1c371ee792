package dev.framelab.probes.cpp;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** What a project or a property sheet says as written, in any of its configurations. */
record MsBuildFile(Path path, List<Entry> entries) {
  /** An element's name, with the file that it includes or imports, or else with its text. */
  record Entry(String name, String value) {}

  static MsBuildFile read(Path path) {
    Collector collector = new Collector();
    try (InputStream in = Files.newInputStream(path)) {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(in, collector);
      return new MsBuildFile(path, collector.entries);
    } catch (SAXException e) {
      throw new BadInputException(path + " is not valid XML for MSBuild: " + e.getMessage(), e);
    } catch (IOException e) {
      throw Disk.failure("read", path, e);
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The values of the elements whose names fit a pattern, such as "ClCompile|ClInclude". */
  List<String> values(String names) {
    return entries.stream()
        .filter(entry -> entry.name().matches("(?i)" + names))
        .map(Entry::value)
        .toList();
  }

  /** Whether one of those values has this text in it, in any letter case. */
  boolean mentions(String names, String text) {
    return values(names).stream()
        .anyMatch(value -> value.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)));
  }

  private static final class Collector extends DefaultHandler {
    private final List<Entry> entries = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes) {
      for (String attribute : List.of("Include", "Project")) {
        String value = attributes.getValue(attribute);
        if (value != null) {
          entries.add(new Entry(name, value));
        }
      }
      text.setLength(0);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String local, String name) {
      if (!text.toString().isBlank()) {
        entries.add(new Entry(name, text.toString().strip()));
      }
      text.setLength(0);
    }
  }
}
