package dev.framelab.probes.jvm;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The little that the probes need of a class file. See chapter 4 of the JVM specification.
 *
 * @param strings its string constants
 * @param classes those that it names, such as "java/lang/Math"
 * @param source the name of its source file, or empty
 */
public record ClassFile(List<String> strings, List<String> classes, String source) {
  public static ClassFile read(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(8);
    String[] texts = new String[in.readUnsignedShort()];
    List<Integer> strings = new ArrayList<>();
    List<Integer> classes = new ArrayList<>();
    for (int index = 1; index < texts.length; index++) {
      switch (in.readUnsignedByte()) {
        case 1 -> texts[index] = in.readUTF();
        case 7 -> classes.add(in.readUnsignedShort());
        case 8 -> strings.add(in.readUnsignedShort());
        case 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> {
          in.skipNBytes(8);
          index++; // A long or a double takes two entries.
        }
        default -> throw new IOException("unknown constant");
      }
    }
    return new ClassFile(
        strings.stream().map(index -> texts[index]).toList(),
        classes.stream().map(index -> texts[index]).toList(),
        readSource(in, texts));
  }

  /** Reads on from the end of the constant pool. */
  private static String readSource(DataInputStream in, String[] texts) throws IOException {
    in.skipNBytes(6); // Its flags, itself and its superclass.
    in.skipNBytes(2L * in.readUnsignedShort()); // Its interfaces.
    skipMembers(in); // Its fields.
    skipMembers(in); // Its methods.
    for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
      String name = texts[in.readUnsignedShort()];
      int length = in.readInt();
      if (name.equals("SourceFile")) {
        return texts[in.readUnsignedShort()];
      }
      in.skipNBytes(length);
    }
    return "";
  }

  private static void skipMembers(DataInputStream in) throws IOException {
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      in.skipNBytes(6);
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(2);
        in.skipNBytes(in.readInt());
      }
    }
  }
}
