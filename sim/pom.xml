<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.rowhome</groupId>
    <artifactId>rowhome</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>rowhome-sim</artifactId>
  <description>What moves and what is cut away, as pure functions of city and time</description>

  <dependencies>
    <dependency>
      <groupId>org.rowhome</groupId>
      <artifactId>rowhome-citygen</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.rowhome</groupId>
      <artifactId>rowhome-ingest</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.rowhome</groupId>
      <artifactId>rowhome-citygen</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
