<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>framelab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>probes</artifactId>
  <packaging>pom</packaging>
  <description>Records, analyses and reports what a program did</description>

  <modules>
    <module>common</module>
    <module>run</module>
    <module>jvm</module>
    <module>recorder</module>
    <module>agent</module>
    <module>native</module>
    <module>sources</module>
    <module>memory</module>
    <module>reports</module>
  </modules>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.openjdk.jol</groupId>
        <artifactId>jol-core</artifactId>
        <version>0.17</version>
      </dependency>
      <dependency>
        <groupId>org.agrona</groupId>
        <artifactId>agrona</artifactId>
        <version>2.6.0</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>2.23.0</version>
      </dependency>
      <dependency>
        <groupId>com.samskivert</groupId>
        <artifactId>jmustache</artifactId>
        <version>1.16</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-csv</artifactId>
        <version>1.14.1</version>
      </dependency>
      <dependency>
        <groupId>org.jsoup</groupId>
        <artifactId>jsoup</artifactId>
        <version>1.24.1</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
