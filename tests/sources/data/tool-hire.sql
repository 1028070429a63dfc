PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE [Depot] ([DepotId] INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, [Name] NVARCHAR(40) NOT NULL, [City] NVARCHAR(40), [ManagerId] INTEGER NOT NULL REFERENCES [Employee] ([EmployeeId]));
CREATE TABLE [Employee] ([EmployeeId] INTEGER PRIMARY KEY, [FirstName] NVARCHAR(20) NOT NULL, [LastName] NVARCHAR(20) NOT NULL, [ReportsTo] INTEGER REFERENCES [Employee], [DepotId] INTEGER NOT NULL REFERENCES [Depot], [HireDate] DATETIME, [Badge] BLOB);
CREATE TABLE [Customer] ([CustomerCode] CHAR(5) PRIMARY KEY, [CompanyName] NVARCHAR(60) NOT NULL, [Email] NVARCHAR(60), [Phone] NVARCHAR(24), [AccountRepId] INTEGER REFERENCES [Employee] ([EmployeeId]), [Tier] TEXT CHECK ([Tier] IN ('bronze', 'silver', 'gold'))) WITHOUT ROWID;
CREATE TABLE [Maker] ([MakerId] INTEGER PRIMARY KEY, [Name] NVARCHAR(60), [Country] NVARCHAR(40));
CREATE TABLE [ToolModel] ([ToolModelId] INTEGER PRIMARY KEY, [Title] NVARCHAR(80) NOT NULL, [MakerId] INTEGER NOT NULL REFERENCES [Maker], [DailyRate] NUMERIC(10,2) NOT NULL);
CREATE TABLE [Tool] ([ToolId] INTEGER PRIMARY KEY, [SerialNumber] TEXT NOT NULL UNIQUE, [ToolModelId] INTEGER NOT NULL REFERENCES [ToolModel], [DepotId] INTEGER NOT NULL REFERENCES [Depot], [Condition] TEXT, [PurchaseDate] DATE);
CREATE TABLE "Order" ([OrderId] INTEGER PRIMARY KEY, [CustomerCode] CHAR(5) NOT NULL REFERENCES [Customer], [OrderDate] DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP, [Status] TEXT NOT NULL, [Deposit] NUMERIC(10,2));
CREATE TABLE "Order Lines" ([OrderId] INTEGER NOT NULL REFERENCES "Order", [ToolId] INTEGER NOT NULL REFERENCES [Tool], [Days] INTEGER NOT NULL, [Price] NUMERIC(10,2) NOT NULL, PRIMARY KEY ([OrderId], [ToolId]));
CREATE TABLE [DamageReport] ([DamageReportId] INTEGER PRIMARY KEY, [OrderId] INTEGER NOT NULL, [ToolId] INTEGER NOT NULL, [Cost] REAL, FOREIGN KEY ([OrderId], [ToolId]) REFERENCES "Order Lines" ([OrderId], [ToolId]));
CREATE TABLE [Service] ([ServiceId] INTEGER PRIMARY KEY, [ToolId] INTEGER NOT NULL REFERENCES [Tool], [MechanicId] INTEGER REFERENCES [Employee], [DueDate] DATE NOT NULL, [Cost] REAL);
CREATE TABLE [Voucher] ([VoucherId] INTEGER PRIMARY KEY, [CustomerCode] CHAR(5) REFERENCES [Customer], [Amount] REAL);
CREATE VIEW [Open Orders] AS SELECT OrderId FROM "Order" WHERE Status = 'open';
CREATE TRIGGER [NoNegativeDeposit] AFTER UPDATE ON "Order" BEGIN
  UPDATE "Order" SET Deposit = 0 WHERE Deposit < 0;
  DELETE FROM Voucher;
END;
INSERT INTO Depot VALUES
(1,'North Yard','West Kristen',1), (2,'Harbour','Wendyshire',2),
(3,'Ring Road','South Tinachester',3), (4,'Airfield','North Brian',4);
INSERT INTO Employee VALUES
(1,'Brian','Jackson',NULL,1,'2013-10-09 00:00:00',X'ffd800'), (2,'Erica','Hernandez',1,2,'2014-02-01 00:00:00',X'ffd800'),
(3,'Blake','Henry',1,3,'2015-03-13 00:00:00',X'ffd800'), (4,'John','Bright',2,4,'2016-03-10 00:00:00',X'ffd800'),
(5,'David','Moreno',1,1,'2017-09-22 00:00:00',X'ffd800'), (6,'Kim','Ortiz',2,2,'2018-09-20 00:00:00',X'ffd800'),
(7,'Vanessa','Woods',2,3,'2019-05-22 00:00:00',X'ffd800'), (8,'John','Jenkins',1,4,'2020-10-27 00:00:00',X'ffd800'),
(9,'Benjamin','Fisher',3,1,'2021-03-02 00:00:00',X'ffd800'), (10,'John','Small',3,2,'2022-11-25 00:00:00',X'ffd800');
INSERT INTO Customer VALUES
('NFMCC','Kennedy, Powell and Myers',NULL,'555-0103',4,'gold'), ('QQPHN','Smith LLC','fosterkayla@example.com','555-0138',4,'bronze'),
('XOAQJ','Koch and Sons','emilyrivera@example.net','555-0178',4,'silver'), ('UDUKH','Johnson-Johnson','burnsmichelle@example.net','555-0120',7,'silver'),
('KZPPY','Miller-Koch','phillipsmichael@example.org','555-0118',6,'bronze'), ('TVCFY','James-Cobb',NULL,'555-0146',6,'gold'),
('FBNKK','Blake Group','jonesruth@example.com','555-0186',7,'bronze'), ('VSQEZ','Hodge-Frank','fullershelley@example.net','555-0147',7,'bronze'),
('PUAHN','Wilson-Grant','morgan22@example.com','555-0175',7,'gold'), ('PZRZR','Weaver-Strong','adamcollins@example.net','555-0117',4,'gold'),
('VZFER','Burke, Fox and Meyer',NULL,'555-0164',5,'silver'), ('OQMCZ','Perez-White','rhodeschelsea@example.com','555-0187',7,'silver'),
('NIXRQ','Torres, Dillon and Buchanan','qmyers@example.net','555-0155',5,'silver'), ('DKSOD','Hamilton PLC','emmahowell@example.com','555-0153',5,'silver');
INSERT INTO Maker VALUES
(1,'Brandt & Söhne','Morocco'), (2,'Kestrel','South Africa'),
(3,'Tomoko Works','Guernsey'), (4,'Ironside','Peru'),
(5,'Valmera','Niger');
INSERT INTO ToolModel VALUES
(1,'Hammer Drill',3,77.72), (2,'Tile Saw',2,51.74),
(3,'Floor Sander',5,31.95), (4,'Chainsaw 16"',3,78.55),
(5,'Plate Compactor',2,33.85), (6,'Cement Mixer',2,73.4),
(7,'Laser Level',3,60.27), (8,'Log Splitter',2,22.47),
(9,'Nail Gun',1,87.92), (10,'Post Auger',3,10.7),
(11,'Dehumidifier',1,11.81), (12,'Angle Grinder',1,79.85);
INSERT INTO Tool VALUES
(1,'PX-11625',11,2,'good','2020-07-09'), (2,'BH-52409',11,4,'broken','2020-11-19'),
(3,'LF-15122',8,4,'worn','2023-02-15'), (4,'RV-91127',6,1,'good','2020-01-29'),
(5,'PF-39469',7,1,'broken','2020-08-10'), (6,'IO-34535',11,1,'good','2021-06-25'),
(7,'US-87686',9,3,'good','2019-06-27'), (8,'LI-76904',6,1,'broken','2023-04-20'),
(9,'YN-78956',8,3,'broken','2023-02-16'), (10,'OW-02817',7,2,'good','2022-07-18'),
(11,'OO-94147',9,2,'good','2019-05-27'), (12,'ET-79123',2,2,'good','2022-08-13'),
(13,'RN-20269',12,3,'broken','2021-07-25'), (14,'PK-88408',11,3,'broken','2024-02-22'),
(15,'HR-13051',6,4,'good','2024-09-06'), (16,'PA-04922',7,3,'good','2023-11-15'),
(17,'UJ-21850',3,4,'worn','2019-06-21'), (18,'TE-28623',9,1,'good','2023-04-05'),
(19,'QG-81622',8,2,'worn','2022-08-14'), (20,'KY-68465',7,1,'broken','2019-08-09'),
(21,'TY-06040',6,4,'worn','2020-03-13'), (22,'AO-21219',6,3,'good','2021-10-05'),
(23,'LC-38078',12,4,'good','2022-07-17'), (24,'MG-65289',12,4,'worn','2023-09-18'),
(25,'MV-79546',1,4,'worn','2023-11-15'), (26,'TY-03499',12,2,'good','2019-08-24'),
(27,'GQ-75135',11,3,'good','2019-01-02'), (28,'WF-09587',4,3,'good','2021-06-17'),
(29,'MT-20788',8,2,'worn','2019-02-02'), (30,'YM-30315',1,4,'good','2024-11-22');
INSERT INTO "Order" VALUES
(1,'UDUKH','2025-04-26 00:00:00','overdue',323.28), (2,'QQPHN','2025-10-06 00:00:00','open',86.14),
(3,'NFMCC','2025-04-10 00:00:00','open',103.52), (4,'NFMCC','2025-09-14 00:00:00','overdue',144.25),
(5,'KZPPY','2025-10-21 00:00:00','overdue',239.37), (6,'TVCFY','2025-12-04 00:00:00','open',254.33),
(7,'KZPPY','2025-02-19 00:00:00','open',347.6), (8,'TVCFY','2025-01-29 00:00:00','overdue',46.16),
(9,'UDUKH','2025-01-26 00:00:00','overdue',298.64), (10,'TVCFY','2025-02-05 00:00:00','open',341.23),
(11,'VSQEZ','2025-08-08 00:00:00','overdue',NULL), (12,'QQPHN','2025-03-29 00:00:00','open',33.15),
(13,'VSQEZ','2025-09-30 00:00:00','overdue',344.99), (14,'TVCFY','2025-10-17 00:00:00','overdue',113.86),
(15,'KZPPY','2025-05-19 00:00:00','open',121.58), (16,'PZRZR','2025-06-20 00:00:00','returned',318.52),
(17,'QQPHN','2025-03-22 00:00:00','open',375.46), (18,'XOAQJ','2025-07-19 00:00:00','open',267.29),
(19,'PZRZR','2025-04-07 00:00:00','open',225.48), (20,'QQPHN','2025-06-06 00:00:00','open',50.63),
(21,'VSQEZ','2025-02-18 00:00:00','open',125.89), (22,'UDUKH','2025-04-07 00:00:00','open',NULL),
(23,'KZPPY','2025-10-26 00:00:00','overdue',122.54), (24,'KZPPY','2025-01-04 00:00:00','open',171.61),
(25,'PZRZR','2025-03-25 00:00:00','overdue',248.42), (26,'TVCFY','2025-04-08 00:00:00','overdue',386.34),
(27,'XOAQJ','2025-03-28 00:00:00','returned',298.43), (28,'UDUKH','2025-04-07 00:00:00','overdue',378.03),
(29,'TVCFY','2025-03-07 00:00:00','open',329.49), (30,'PZRZR','2025-09-21 00:00:00','overdue',331.76),
(31,'VSQEZ','2025-07-06 00:00:00','returned',396.02), (32,'QQPHN','2025-08-24 00:00:00','overdue',123.55),
(33,'XOAQJ','2025-02-27 00:00:00','returned',NULL), (34,'VSQEZ','2025-11-01 00:00:00','overdue',284.84),
(35,'VSQEZ','2025-02-13 00:00:00','returned',162.41), (36,'PUAHN','2025-02-20 00:00:00','returned',252.21),
(37,'XOAQJ','2025-07-16 00:00:00','open',276.84), (38,'VSQEZ','2025-04-02 00:00:00','open',141.51),
(39,'UDUKH','2025-07-24 00:00:00','open',92.66), (40,'VSQEZ','2025-06-04 00:00:00','overdue',123.36);
INSERT INTO "Order Lines" VALUES
(1,4,3,128.52), (1,13,6,352.51),
(1,14,11,260.36), (1,28,8,280.89),
(2,5,10,266.71), (2,17,14,219.0),
(2,19,4,132.38), (2,24,11,288.68),
(2,25,9,365.1), (2,29,7,119.24),
(3,21,8,307.5), (4,4,6,43.36),
(4,8,13,255.97), (4,13,6,228.19),
(4,26,14,151.93), (5,3,4,108.57),
(5,5,6,247.39), (5,30,5,378.11),
(6,5,7,343.06), (6,14,5,267.68),
(6,22,9,84.6), (6,23,12,172.49),
(7,24,14,168.43), (7,25,5,320.38),
(9,9,12,72.77), (9,14,14,117.19),
(9,18,4,96.67), (9,19,2,265.38),
(9,20,10,80.07), (9,25,5,385.67),
(10,20,1,76.47), (11,9,7,144.93),
(12,2,12,378.44), (12,8,2,246.05),
(12,12,1,197.87), (12,13,3,293.63),
(12,15,12,158.06), (13,11,6,213.19),
(13,14,2,231.46), (14,7,8,274.58),
(14,9,9,251.52), (14,25,8,90.56),
(14,26,12,269.35), (15,6,7,349.5),
(15,17,13,70.23), (15,19,9,385.35),
(15,30,8,260.37), (16,6,14,289.92),
(16,11,14,237.26), (16,14,3,105.94),
(16,17,8,92.23), (16,22,7,69.32),
(16,28,1,137.64);
INSERT INTO DamageReport VALUES
(1,1,28,247.78), (2,2,17,78.85),
(3,1,28,362.04), (4,2,19,370.66),
(5,1,13,35.13), (6,2,5,84.58),
(7,1,13,296.84), (8,1,28,257.98),
(9,1,13,221.83), (10,2,17,54.99),
(11,1,14,375.53), (12,1,13,87.24);
INSERT INTO Service VALUES
(1,5,8,'2025-01-25',279.51), (2,6,9,'2025-11-25',123.85),
(3,8,8,'2025-02-26',210.1), (4,5,8,'2025-05-10',384.61),
(5,5,NULL,'2025-09-25',21.75), (6,8,9,'2025-05-13',320.74),
(7,9,9,'2025-02-03',287.99), (8,10,NULL,'2025-10-03',314.32),
(9,9,10,'2025-02-04',203.73), (10,8,8,'2025-08-31',230.97),
(11,8,9,'2025-10-17',36.33), (12,4,9,'2025-12-04',240.29),
(13,7,8,'2025-05-27',398.61), (14,10,9,'2025-09-08',290.93),
(15,5,8,'2025-08-03',102.16), (16,7,9,'2025-02-23',353.46),
(17,7,9,'2025-05-05',239.73), (18,10,10,'2025-03-02',88.44),
(19,2,9,'2025-12-05',275.89), (20,2,9,'2025-09-03',356.95),
(21,7,8,'2025-02-20',107.25), (22,4,8,'2025-10-15',396.37),
(23,3,8,'2025-02-04',121.35), (24,5,8,'2025-06-02',50.57),
(25,10,9,'2025-02-14',181.44), (26,8,9,'2025-09-24',349.6),
(27,7,8,'2025-02-06',166.94), (28,8,9,'2025-09-20',203.47),
(29,5,9,'2025-07-02',392.22), (30,5,8,'2025-09-06',104.15),
(31,9,8,'2025-09-07',142.45), (32,3,9,'2025-09-10',103.13);
COMMIT;
