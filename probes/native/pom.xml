<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>probes</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>probes-native</artifactId>
  <description>What runs inside a C++ program, and puts it there</description>

  <dependencies>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/cpp</directory>
        <targetPath>dev/framelab/probes/cpp</targetPath>
      </resource>
    </resources>
  </build>
</project>
