-- MySQL dump 10.13
--
-- Host: localhost    Database: college

/*!40101 SET NAMES utf8mb4 */;
/*!40014 SET @OLD_FOREIGN_KEY_CHECKS=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */;
USE `college`;

DROP TABLE IF EXISTS `books`;
CREATE TABLE `books` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `title` varchar(120) NOT NULL,
  `cover` mediumblob,
  `price` decimal(6,2) DEFAULT NULL,
  PRIMARY KEY (`id`),
  FULLTEXT KEY `by_title` (`title`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `books` WRITE;
INSERT INTO `books` VALUES (1,'The Potter\'s Wheel',0x89504e47,23.0),(2,'Say \"When\"',0x89504e47,60.36),(3,'Paths: C:\\temp; and (more)',0x89504e47,18.28),(4,'Tides',0x89504e47,68.33),(5,'A Field of Numbers',0x89504e47,20.44),(6,'Maps of Salt',0x89504e47,21.08),(7,'Quiet Engines',0x89504e47,65.48),(8,'Ferns',0x89504e47,16.04);
UNLOCK TABLES;

DROP TABLE IF EXISTS `courses`;
CREATE TABLE `courses` (
  `code` varchar(8) NOT NULL,
  `title` varchar(80) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL COMMENT 'Shown; on the site',
  `teacherId` int unsigned NOT NULL,
  `fee` decimal(7,2) NOT NULL DEFAULT '0.00',
  PRIMARY KEY (`code`),
  KEY `teacherId` (`teacherId`) USING BTREE,
  CONSTRAINT `fk_teachers_teacherId_38` FOREIGN KEY (`teacherId`) REFERENCES `teachers` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `courses` WRITE;
INSERT INTO `courses` VALUES ('MAT107','Botany',2,32.04),('HIS114','Statistics',2,387.64),('ART121','Printmaking',2,150.66),('BIO128','Roman Britain',4,123.82),('HIS135','Geometry',1,146.0),('HIS142','Genetics',2,354.58),('BIO149','Sculpture',4,134.05),('MAT156','Cold War',4,330.01),('ART163','Calculus',2,134.9),('ART170','Ecology',1,110.04),('BIO177','Watercolour',3,170.09),('MAT184','Archives',3,94.02);
UNLOCK TABLES;

DROP TABLE IF EXISTS `departments`;
CREATE TABLE `departments` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `name` varchar(60) NOT NULL,
  `chairId` int unsigned DEFAULT NULL,
  `budget` double DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`(20)),
  CONSTRAINT `fk_teachers_chairId_41` FOREIGN KEY (`chairId`) REFERENCES `teachers` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `departments` WRITE;
INSERT INTO `departments` VALUES (1,'Sciences',1,31584.58),(2,'Humanities',2,35285.98),(3,'Fine Art',3,26654.2);
UNLOCK TABLES;

DROP TABLE IF EXISTS `enrolments`;
CREATE TABLE `enrolments` (
  `studentId` int unsigned NOT NULL,
  `courseCode` varchar(8) NOT NULL,
  `status` enum('active','waiting','withdrawn') NOT NULL DEFAULT 'active',
  `enrolledOn` date NOT NULL,
  PRIMARY KEY (`studentId`,`courseCode`),
  CONSTRAINT `fk_students_studentId_82` FOREIGN KEY (`studentId`) REFERENCES `students` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE,
  CONSTRAINT `fk_courses_courseCode_66` FOREIGN KEY (`courseCode`) REFERENCES `courses` (`code`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `enrolments` WRITE;
INSERT INTO `enrolments` VALUES (1,'HIS114','waiting','2025-05-02'),(1,'ART121','active','2025-08-07'),(1,'HIS135','active','2025-09-01'),(1,'MAT156','withdrawn','2025-11-24'),(1,'ART170','withdrawn','2025-09-29'),(2,'BIO149','waiting','2025-02-21'),(2,'ART163','waiting','2025-03-08'),(2,'BIO177','withdrawn','2025-08-16'),(3,'HIS114','active','2025-04-05'),(3,'HIS135','active','2025-02-19'),(3,'HIS142','withdrawn','2025-04-25'),(3,'ART170','withdrawn','2025-05-12'),(3,'MAT184','waiting','2025-02-20'),(4,'HIS135','active','2025-07-09'),(4,'MAT156','withdrawn','2025-11-23'),(4,'ART163','active','2025-01-30'),(4,'MAT184','waiting','2025-09-01'),(5,'HIS114','withdrawn','2025-12-04'),(5,'HIS142','withdrawn','2025-03-31'),(5,'BIO149','active','2025-08-03'),(5,'ART170','active','2025-06-28'),(5,'BIO177','waiting','2025-05-29'),(6,'HIS114','withdrawn','2025-09-18'),(6,'ART121','withdrawn','2025-07-20'),(6,'BIO177','withdrawn','2025-03-25'),(7,'HIS114','active','2025-02-21'),(7,'BIO128','active','2025-08-18'),(7,'BIO149','active','2025-06-29'),(7,'MAT156','waiting','2025-01-26'),(8,'HIS142','withdrawn','2025-01-05'),(8,'ART163','waiting','2025-09-27'),(8,'ART170','withdrawn','2025-04-12'),(8,'BIO177','withdrawn','2025-09-28'),(9,'MAT107','waiting','2025-11-11'),(9,'BIO128','active','2025-01-02'),(9,'HIS142','withdrawn','2025-09-27'),(10,'BIO149','active','2025-03-09'),(10,'ART170','active','2025-10-28'),(10,'MAT184','waiting','2025-05-30'),(11,'MAT156','active','2025-09-11'),(11,'BIO177','active','2025-09-19'),(12,'ART121','waiting','2025-09-03'),(12,'BIO128','waiting','2025-08-11'),(12,'BIO149','withdrawn','2025-04-13'),(12,'MAT156','active','2025-01-13'),(12,'ART170','active','2025-05-02'),(12,'BIO177','waiting','2025-10-27'),(13,'BIO128','active','2025-03-07'),(13,'HIS135','withdrawn','2025-09-24'),(14,'BIO128','active','2025-06-05'),(14,'MAT156','waiting','2025-05-30'),(14,'BIO177','active','2025-11-01');
UNLOCK TABLES;

DROP TABLE IF EXISTS `exams`;
CREATE TABLE `exams` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `courseCode` varchar(8) NOT NULL,
  `roomId` int unsigned NOT NULL,
  `examDate` date NOT NULL,
  PRIMARY KEY (`id`),
  CONSTRAINT `fk_courses_courseCode_7` FOREIGN KEY (`courseCode`) REFERENCES `courses` (`code`) ON DELETE RESTRICT ON UPDATE CASCADE,
  CONSTRAINT `fk_rooms_roomId_81` FOREIGN KEY (`roomId`) REFERENCES `rooms` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `exams` WRITE;
INSERT INTO `exams` VALUES (1,'BIO128',5,'2025-10-15'),(2,'BIO128',5,'2025-01-18'),(3,'MAT107',2,'2025-06-14'),(4,'BIO128',5,'2025-01-20'),(5,'ART121',5,'2025-06-25'),(6,'ART121',5,'2025-03-25'),(7,'BIO149',3,'2025-05-25'),(8,'MAT107',4,'2025-08-22'),(9,'HIS135',6,'2025-04-06'),(10,'MAT156',3,'2025-07-08'),(11,'MAT107',2,'2025-05-03'),(12,'ART121',3,'2025-02-09'),(13,'BIO128',1,'2025-02-11'),(14,'MAT107',6,'2025-03-19'),(15,'MAT156',3,'2025-06-30'),(16,'ART121',6,'2025-10-07'),(17,'ART121',4,'2025-01-19'),(18,'BIO149',2,'2025-12-05'),(19,'HIS142',3,'2025-06-13'),(20,'MAT107',6,'2025-03-06'),(21,'BIO149',1,'2025-01-06'),(22,'ART121',3,'2025-04-17'),(23,'BIO128',1,'2025-04-09'),(24,'MAT107',4,'2025-11-11'),(25,'MAT107',3,'2025-07-26'),(26,'HIS135',4,'2025-09-12');
UNLOCK TABLES;

DROP TABLE IF EXISTS `loans`;
CREATE TABLE `loans` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `studentId` int unsigned NOT NULL,
  `book_id` int unsigned NOT NULL,
  `dueDate` date NOT NULL,
  `fine` decimal(5,2) DEFAULT NULL,
  PRIMARY KEY (`id`),
  CONSTRAINT `fk_students_studentId_82` FOREIGN KEY (`studentId`) REFERENCES `students` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `loans` WRITE;
INSERT INTO `loans` VALUES (1,1,7,'2025-07-12',22.08),(2,1,5,'2025-04-09',22.98),(3,3,7,'2025-09-12',3.19),(4,7,8,'2025-08-19',5.1),(5,9,4,'2025-04-14',8.96),(6,6,2,'2025-08-26',6.4),(7,9,3,'2025-02-21',11.56),(8,6,6,'2025-09-24',6.16),(9,5,5,'2025-05-12',8.3),(10,5,1,'2025-10-19',20.51),(11,9,4,'2025-10-23',7.7),(12,4,3,'2025-10-25',8.62),(13,3,7,'2025-04-02',2.89),(14,3,3,'2025-10-30',27.03),(15,2,7,'2025-01-29',25.68),(16,4,2,'2025-04-19',1.36),(17,6,3,'2025-05-13',28.66),(18,6,2,'2025-05-14',24.59),(19,1,3,'2025-06-11',3.06),(20,8,1,'2025-10-24',27.53),(21,9,5,'2025-02-17',21.97),(22,8,5,'2025-08-06',6.12),(23,4,6,'2025-08-29',23.0),(24,8,2,'2025-10-27',7.36),(25,7,7,'2025-01-19',6.31),(26,8,8,'2025-06-26',29.99),(27,3,3,'2025-03-30',14.89),(28,5,1,'2025-02-08',25.53),(29,3,5,'2025-09-07',10.0),(30,9,8,'2025-06-15',17.45);
UNLOCK TABLES;

DROP TABLE IF EXISTS `results`;
CREATE TABLE `results` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `examId` int unsigned NOT NULL,
  `studentId` int unsigned NOT NULL,
  `points` smallint NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `once` (`examId`,`studentId`),
  CONSTRAINT `fk_exams_examId_47` FOREIGN KEY (`examId`) REFERENCES `exams` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE,
  CONSTRAINT `fk_students_studentId_79` FOREIGN KEY (`studentId`) REFERENCES `students` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `results` WRITE;
INSERT INTO `results` VALUES (1,1,3,52),(2,1,4,96),(3,1,5,80),(4,1,8,78),(5,1,9,96),(6,1,10,94),(7,2,1,66),(8,2,3,30),(9,2,9,47),(10,2,10,92),(11,3,1,64),(12,3,5,57),(13,3,10,32),(14,3,11,96),(15,3,12,62),(16,4,5,62),(17,4,13,68),(18,6,6,37),(19,6,9,82),(20,6,11,84),(21,6,12,66),(22,6,13,99),(23,7,1,54),(24,7,2,31),(25,8,13,81),(26,9,3,26),(27,9,4,52),(28,9,5,58),(29,9,7,85),(30,9,14,50),(31,10,4,70),(32,10,6,71),(33,10,7,55),(34,10,10,80),(35,10,13,66);
UNLOCK TABLES;

DROP TABLE IF EXISTS `rooms`;
CREATE TABLE `rooms` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `name` varchar(30) NOT NULL,
  `seats` int DEFAULT NULL,
  `features` set('projector','sink') DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `rooms` WRITE;
INSERT INTO `rooms` VALUES (1,'Long Hall',64,'projector,sink'),(2,'Lab East',42,NULL),(3,'Lab West',127,NULL),(4,'Studio',69,'projector,sink'),(5,'Annexe',33,NULL),(6,'Library Loft',58,'projector,sink');
UNLOCK TABLES;

DROP TABLE IF EXISTS `students`;
CREATE TABLE `students` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `firstName` varchar(40) NOT NULL,
  `lastName` varchar(40) NOT NULL,
  `email` varchar(80) NOT NULL,
  `tutorId` int unsigned DEFAULT NULL,
  `isActive` tinyint(1) NOT NULL DEFAULT '1',
  `updatedAt` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP ON UPDATE CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`),
  UNIQUE KEY `email` (`email`),
  CONSTRAINT `fk_teachers_tutorId_64` FOREIGN KEY (`tutorId`) REFERENCES `teachers` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `students` WRITE;
INSERT INTO `students` VALUES (1,'Rebekah','D\'Arcy','darryl80@example.org',4,1,'2025-08-16 08:00:00'),(2,'Megan','Hanson','macdonaldteresa@example.org',5,1,'2025-07-29 08:00:00'),(3,'Timothy','Thomas','john54@example.com',5,1,'2025-10-17 08:00:00'),(4,'Crystal','Powell','robertproctor@example.net',3,0,'2025-09-08 08:00:00'),(5,'Michelle','Evans','kristina65@example.org',3,1,'2025-07-05 08:00:00'),(6,'Jason','Mendoza','rfrederick@example.com',1,1,'2025-08-17 08:00:00'),(7,'Katelyn','Russell','nmorris@example.org',NULL,1,'2025-02-07 08:00:00'),(8,'Jonathan','Dixon','powellchelsea@example.net',3,0,'2025-01-26 08:00:00'),(9,'Robin','Anderson','christopher29@example.org',1,1,'2025-07-20 08:00:00'),(10,'Jacqueline','Michael','elizabeth71@example.net',3,1,'2025-04-24 08:00:00'),(11,'Matthew','Bryant','garrettsanchez@example.org',5,1,'2025-09-17 08:00:00'),(12,'Daniel','Mata','misty92@example.net',4,0,'2025-08-19 08:00:00'),(13,'Charles','Bradford','rachelburgess@example.org',4,1,'2025-06-05 08:00:00'),(14,'Erica','Baker','crystal95@example.org',NULL,1,'2025-09-26 08:00:00'),(15,'George','Lewis','beangabrielle@example.org',2,1,'2025-02-01 08:00:00'),(16,'Emily','Green','mgarcia@example.org',5,0,'2025-04-22 08:00:00'),(17,'Philip','Guzman','xfernandez@example.com',3,1,'2025-07-03 08:00:00'),(18,'Julia','Roberson','whitemichael@example.com',3,1,'2025-02-01 08:00:00');
UNLOCK TABLES;

DROP TABLE IF EXISTS `teachers`;
CREATE TABLE `teachers` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `fullName` varchar(80) NOT NULL,
  `departmentId` int unsigned NOT NULL,
  `salary` decimal(9,2) NOT NULL,
  `apiToken` char(32) DEFAULT NULL,
  PRIMARY KEY (`id`),
  CONSTRAINT `fk_departments_departmentId_10` FOREIGN KEY (`departmentId`) REFERENCES `departments` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;
LOCK TABLES `teachers` WRITE;
INSERT INTO `teachers` VALUES (1,'John Berry',1,55607.97,'e41910937951ee565f95f8f14ef8fc82'),(2,'Colleen Cooper',2,33427.41,'3a67a3ec973ea4e8e4cbd1ba442cebda'),(3,'Jean Blackburn',3,56327.47,'5c5f15616cf46d6d223cb2e203aba813'),(4,'Michael Jarvis',1,46034.02,'c81dc24ea3766ecb7498b717b73df762'),(5,'Anthony Lee',2,33728.89,'eb97df63fda798f0c4e25990a3e945de'),(6,'Jessica Mays',3,38262.08,'b486dd7d99cf1dbfebe861341eb47044'),(7,'Blake Torres',1,41813.4,'32236b42808ae3b1ab33147df8ca5353'),(8,'Philip Taylor',2,48080.43,'b0f69084bb688d2ffaa286847121cd1f'),(9,'Steven Kelly',3,53684.73,'e2ce7d10ac004e8a4e04c46d6f374895');
UNLOCK TABLES;

DROP TABLE IF EXISTS `waivers`;
CREATE TABLE `waivers` (
  `id` int unsigned NOT NULL AUTO_INCREMENT,
  `studentId` int unsigned NOT NULL,
  PRIMARY KEY (`id`),
  CONSTRAINT `fk_students_studentId_29` FOREIGN KEY (`studentId`) REFERENCES `students` (`id`) ON DELETE RESTRICT ON UPDATE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_ai_ci;

DELIMITER ;;
/*!50003 CREATE*/ /*!50017 DEFINER=`root`@`localhost`*/ /*!50003 TRIGGER `no_negative_fine` BEFORE UPDATE ON `loans` FOR EACH ROW BEGIN
  SET NEW.fine = GREATEST(NEW.fine, 0);
  INSERT INTO waivers (studentId) VALUES (NEW.studentId);
END */;;
DELIMITER ;
/*!50001 CREATE ALGORITHM=UNDEFINED */
/*!50013 DEFINER=`root`@`localhost` SQL SECURITY DEFINER */
/*!50001 VIEW `class_sizes` AS select `courseCode`, count(0) AS `n` from `enrolments` group by `courseCode` */;
-- Dump completed
