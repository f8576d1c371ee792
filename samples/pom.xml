<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>framelab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>samples</artifactId>
  <description>The sample games</description>

  <dependencies>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
