package dev.framelab.workbench.rendering;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import javax.imageio.ImageIO;

/**
 * Writes one small model in each format. It is the square from -1 to 1, facing +z, with no normals.
 * Its texture is red at the top left, green at the top right, blue at the bottom left, and white
 * with an alpha of a quarter at the bottom right.
 */
public final class TinyModels {
  private static final int[] QUARTERS = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x40FFFFFF};

  private TinyModels() {}

  public static Path obj(Path folder) throws IOException {
    texture(folder);
    Files.writeString(folder.resolve("square.mtl"), "newmtl paint\nKd 0 0 0\nmap_Kd four.png\n");
    return Files.writeString(
        folder.resolve("square.obj"),
        """
        mtllib square.mtl
        v -1 -1 0
        v 1 -1 0
        v 1 1 0
        v -1 1 0
        vt 0 0
        vt 1 0
        vt 1 1
        vt 0 1
        usemtl paint
        f 1/1 2/2 3/3 4/4
        """);
  }

  static Path fbx(Path folder) throws IOException {
    texture(folder);
    return Files.writeString(
        folder.resolve("square.fbx"),
        """
        ; FBX 7.4.0 project file
        FBXHeaderExtension: {
          FBXVersion: 7400
        }
        Objects: {
          Geometry: 1, "Geometry::square", "Mesh" {
            Vertices: *12 {
              a: -1,-1,0,1,-1,0,1,1,0,-1,1,0
            }
            PolygonVertexIndex: *4 {
              a: 0,1,2,-4
            }
            LayerElementUV: 0 {
              Name: "map"
              MappingInformationType: "ByPolygonVertex"
              ReferenceInformationType: "Direct"
              UV: *8 {
                a: 0,0,1,0,1,1,0,1
              }
            }
            LayerElementMaterial: 0 {
              MappingInformationType: "AllSame"
              ReferenceInformationType: "IndexToDirect"
              Materials: *1 {
                a: 0
              }
            }
            Layer: 0 {
              LayerElement: {
                Type: "LayerElementUV"
                TypedIndex: 0
              }
              LayerElement: {
                Type: "LayerElementMaterial"
                TypedIndex: 0
              }
            }
          }
          Model: 2, "Model::square", "Mesh" {
            Version: 232
          }
          Material: 3, "Material::paint", "" {
            ShadingModel: "lambert"
          }
          Texture: 4, "Texture::four", "" {
            RelativeFilename: "C:\\Art\\Four.PNG"
          }
        }
        Connections: {
          C: "OO",2,0
          C: "OO",1,2
          C: "OO",3,2
          C: "OP",4,3, "DiffuseColor"
        }
        """);
  }

  static Path gltf(Path folder) throws IOException {
    return gltf(folder, "", "", "", "", "");
  }

  /** Each text is added to that object of the file, and so starts with a comma or is empty. */
  static Path gltf(
      Path folder, String node, String material, String colour, String textureUse, String sampler)
      throws IOException {
    ByteBuffer data = ByteBuffer.allocate(92).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer()
        .put(new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0})
        .put(new float[] {0, 1, 1, 1, 1, 0, 0, 0});
    data.position(80).asShortBuffer().put(new short[] {0, 1, 2, 0, 2, 3});
    Base64.Encoder base64 = Base64.getEncoder();
    return Files.writeString(
        folder.resolve("square.gltf"),
        """
        {"asset":{"version":"2.0"},"extensionsUsed":["KHR_texture_transform"],
         "scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0%s}],
         "meshes":[{"primitives":[
           {"attributes":{"POSITION":0,"TEXCOORD_0":1},"indices":2,"material":0}]}],
         "materials":[{"name":"paint"%s,
           "pbrMetallicRoughness":{"metallicFactor":0%s,"baseColorTexture":{"index":0%s}}}],
         "textures":[{"source":0,"sampler":0}],"samplers":[{"name":"s"%s}],
         "images":[{"uri":"data:image/png;base64,%s"}],
         "accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
           {"bufferView":0,"byteOffset":48,"componentType":5126,"count":4,"type":"VEC2"},
           {"bufferView":0,"byteOffset":80,"componentType":5123,"count":6,"type":"SCALAR"}],
         "bufferViews":[{"buffer":0,"byteLength":92}],
         "buffers":[{"byteLength":92,"uri":"data:application/octet-stream;base64,%s"}]}
        """
            .formatted(
                node,
                material,
                colour,
                textureUse,
                sampler,
                base64.encodeToString(Files.readAllBytes(texture(folder))),
                base64.encodeToString(data.array())));
  }

  private static Path texture(Path folder) throws IOException {
    BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 64; i++) {
      image.setRGB(i % 8, i / 8, QUARTERS[i / 32 * 2 + i % 8 / 4]);
    }
    Path file = folder.resolve("four.png");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }
}
