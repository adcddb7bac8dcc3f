"""Writes the sample attachments with the programs that senders use.

Run it in internal/message. It needs LibreOffice and
pip install python-docx openpyxl xlsxwriter reportlab pikepdf pymupdf pillow compressed_rtf
"""

import datetime
import io
import pathlib
import subprocess
import tempfile

import compressed_rtf
import docx
import openpyxl
import pikepdf
import pymupdf
import xlsxwriter
from docx.shared import Cm
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

SENTENCE = "Kindly pay into our other account from now on."


def picture(width: int, height: int) -> io.BytesIO:
    out = io.BytesIO()
    Image.new("L", (width, height), 128).save(out, "PNG")
    out.seek(0)
    return out


def converted(path: str, kind: str) -> bytes:
    with tempfile.TemporaryDirectory() as out:
        subprocess.run(["soffice", "--headless", "--convert-to", kind, "--outdir", out, path], check=True)
        return next(pathlib.Path(out).iterdir()).read_bytes()


def save(path: str, data: bytes) -> None:
    pathlib.Path(path).write_bytes(data)


d = docx.Document()
header = d.sections[0].header.paragraphs[0]
header.add_run().add_picture(picture(900, 300), width=Cm(4))
header.add_run("Nordwerk GmbH")
d.add_paragraph("Dear Lena,")
p = d.add_paragraph("please quote for M")
p.add_run("üller").bold = True
p.add_run(":")
rows = [["No.", "Item", "Colour", "Qty"], ["1", "PMP-7", "", "300"], ["2", "HOS-12\nwith clamps", "red", "40"]]
table = d.add_table(len(rows), 4)
for r, row in enumerate(rows):
    for c, text in enumerate(row):
        table.cell(r, c).text = text
d.add_paragraph("Thank you.")
d.save("testdata/python-docx.docx")
save("testdata/libreoffice.docx", converted("testdata/python-docx.docx", "docx"))
save("pdf/testdata/libreoffice.pdf", converted("testdata/python-docx.docx", "pdf"))
header.runs[0].clear()
d.save("testdata/screenshot.docx")
save(
    "testdata/libreoffice.lzfu", compressed_rtf.compress(converted("testdata/screenshot.docx", "rtf"), compressed=True)
)
d.add_picture(picture(300, 80))
d.save("testdata/screenshot.docx")

book = openpyxl.Workbook()
book.active.append(["Value", "Unused", "Note"])
day = datetime.datetime(2027, 3, 4, 9, 30)
for value, code in [
    (300, "0.000"),
    (2.5, '0.000 "kg"'),
    (12000, "#,##0.00"),
    (4.125, '"$"0.00'),
    (0.1 + 0.2, "General"),
    (4006381333931, "0.00E+00"),
    (-5, "#,##0_);[Red](#,##0)"),
    (1500, '#,##0.000 "cartons"'),
    (2000, '0,"k"'),
    ("007", "@"),
    (True, "General"),
    (day, "mm-dd-yy"),
    (day, "d mmm yyyy"),
    (day.time(), "h:mm"),
]:
    book.active.append([value])
    book.active.cell(book.active.max_row, 1).number_format = code
book.active["A2"].comment = openpyxl.comments.Comment("Confirm by Friday", "Kim")
book.save("testdata/openpyxl.xlsx")
save("testdata/libreoffice.xlsx", converted("testdata/openpyxl.xlsx", "xlsx"))
for name, size in [("logo", (180, 60)), ("screenshot", (900, 500))]:
    with xlsxwriter.Workbook(f"testdata/{name}.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["PMP-7", 300])
        sheet.insert_textbox("A3", SENTENCE)
        sheet.insert_image("D1", "picture.png", {"image_data": picture(*size)})

c = Canvas("pdf/testdata/word-by-word.pdf")
c.setFont("Times-Roman", 11)
x = 72
for word in SENTENCE.split():
    c.drawString(x, 700, word)
    x += c.stringWidth(word + " ")
c.save()
c = Canvas("pdf/testdata/letter-by-letter.pdf")
x = 72
for letter in SENTENCE:
    c.drawString(x, 700, letter.strip())
    x += c.stringWidth(letter) + 3
c.save()
c = Canvas("pdf/testdata/form.pdf")
c.drawString(72, 750, "Invoice")
c.acroForm.textfield(name="remark", value=SENTENCE, x=72, y=600, width=400)
c.save()
c = Canvas("pdf/testdata/scan-with-stamp.pdf")
c.drawImage(ImageReader(picture(60, 80)), 0, 40, 595, 800)
c.drawString(72, 20, "Scanned on the second floor")
c.save()
with pymupdf.open() as d:
    page = d.new_page()
    page.insert_text((72, 72), "Invoice")
    page.add_text_annot((200, 200), SENTENCE)
    d.save("pdf/testdata/note.pdf")
with pymupdf.open("pdf/testdata/note.pdf") as d:
    d[0].insert_text((72, 100), "Revised")
    d.saveIncr()
for revision in (2, 3, 4, 6):
    with pikepdf.open("pdf/testdata/note.pdf") as d:
        lock = pikepdf.Encryption(owner="secret", user="", R=revision, aes=revision > 3, metadata=revision > 3)
        streams = pikepdf.ObjectStreamMode.generate if revision > 3 else pikepdf.ObjectStreamMode.disable
        d.save(
            f"pdf/testdata/owner-password-r{revision}.pdf",
            encryption=lock,
            object_stream_mode=streams,
            linearize=revision % 3 == 0,
        )
