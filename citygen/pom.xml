<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rowhome</groupId>
    <artifactId>rowhome</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rowhome-citygen</artifactId>
  <description>Map features to a city plan, and the plan to meshes</description>

  <dependencies>
    <dependency>
      <groupId>org.rowhome</groupId>
      <artifactId>rowhome-ingest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.rowhome</groupId>
      <artifactId>rowhome-ingest</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../config</directory>
        <targetPath>config</targetPath>
        <!-- The rest of config/ is packaged by the modules that read it. -->
        <excludes>
          <exclude>*.properties</exclude>
          <exclude>service.yaml</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
