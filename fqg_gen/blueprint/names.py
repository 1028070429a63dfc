"""Names that a seed can draw. Compiled bytes depend on these lists, and on their order."""

GIVEN = """
Aaron Abena Adele Adrian Aiko Alba Alvaro Amara Anders Anika Anton Arjun Astrid Aylin Bashir Beatriz
Bianca Boris Bruno Callum Camila Carmen Cedric Chiara Chidi Clara Conrad Dagny Dalia Damian Daria
Deepak Delia Dmitri Edgar Efua Eleni Elias Emil Enzo Esme Ewan Fabian Farah Felix Fiona Florin Freya
Gideon Giulia Goran Greta Hamid Hanna Hassan Helga Henrik Hugo Idris Ilse Imani Ingrid Irina Isak
Jamal Janine Jasper Joana Jonas Julian Kamala Karim Katya Keiko Kenji Kirsten Kofi Laila Lars Leila
Lennart Linnea Lorenzo Lucia Magnus Malik Marek Marisol Mateo Meera Milan Miriam Nadia Naomi Nestor
Nikhil Nuria Odile Olga Omar Orla Oskar Pablo Paloma Pavel Petra Quentin Rafael Rania Renata Rohan
Sabine Samir Selma Sergio Shira Silas Sonja Stefan Tamar Tariq Thea Tobias Ulrike Umar Valentin Vera
Viktor Wanda Wesley Ximena Yara Yusuf Zainab Zoltan
""".split()  # noqa: SIM905

FAMILY = """
Abara Acheson Adeyemi Aguilar Albrecht Almeida Amundsen Arslan Ashworth Babic Bakshi Baptiste Barros
Beaumont Bergstrom Bianchi Blackwood Bondarenko Brennan Cabrera Calloway Castellano Chaudhry Cisse
Corrigan Dalgaard Delacroix Demir Dhillon Dragomir Duarte Eklund Ellery Espinoza Fairbairn Farouk
Ferreira Fitzroy Fontaine Fujimoto Gallagher Garrido Ghosh Gorski Grimaldi Guerrero Haldane Hamada
Hartmann Hashemi Holloway Horvath Ibarra Ikeda Iqbal Ivanov Jablonski Jansen Jaramillo Joshi Kamara
Kaplan Karlsson Kessler Kimura Kovacs Kruger Laurent Lindgren Lombardi Lozano Lundy Maalouf Macaulay
Marchetti Mbeki Medina Mirza Molnar Moreau Nakamura Navarro Ndiaye Nielsen Nowak Nyberg Obuya Ogawa
Olsen Ortega Osei Pacheco Pappas Pemberton Petrov Pillai Quigley Quintero Radcliffe Rahimi Rasmussen
Ribeiro Rinaldi Rosales Saarinen Salazar Sandoval Schreiber Sekhon Sorensen Strand Szabo Takeda
Tavares Thackeray Toure Ueda Underhill Urbina Valdez Varga Vasquez Vogel Wainwright Weber Whitlock
Wojcik Yamada Yilmaz Yoon Zamora Zeller Zielinski
""".split()  # noqa: SIM905

TOWNS = """
Alderford Ashby Bellmere Birchwood Brookhaven Carrow Cedarville Clayton Dunmore Eastleigh Elmstead
Fairmont Fernhill Glenwood Greyport Hartwell Highbridge Ivybank Kingsmead Lakeside Larkfield Linden
Maplewood Marlow Millbrook Northgate Oakridge Pinecrest Redcliff Riverton Rosedale Stonebridge
Thornbury Westhaven Whitby Willowdale
""".split()  # noqa: SIM905

TRADES = """
Analytics Builders Catering Consulting Design Electrical Engineering Foods Freight Holdings Imports
Labs Logistics Media Motors Partners Print Studio Supplies Systems
""".split()  # noqa: SIM905

STREET_KINDS = ("Avenue", "Close", "Court", "Drive", "Lane", "Place", "Road", "Street", "Way")
